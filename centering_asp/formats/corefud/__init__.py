"""CoNLL-U with the coreference of CorefUD."""
