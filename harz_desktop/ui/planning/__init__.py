"""Planning on a scratch copy, and the tiles that a hex may become."""
