"""Learns the weights of a theory's factors. The rules compute the factors; this package only counts."""
