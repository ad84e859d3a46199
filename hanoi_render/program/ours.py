from .function import our_function as our_function
