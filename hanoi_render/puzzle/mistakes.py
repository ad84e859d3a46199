from .board import Mend as Mend
from .board import Mistakes as Mistakes
