"""What move lists and programs share: one vocabulary, one judge and one report."""
