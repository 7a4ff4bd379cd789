"""Formats that hold words and clusters of mentions, and seldom trees: CoNLL-2012, jsonlines and brat."""
