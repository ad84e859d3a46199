from .notation import FORMAT as FORMAT
from .notation import MOVES_IN_A_PIECE as MOVES_IN_A_PIECE
from .notation import as_json as as_json
from .notation import from_json as from_json
