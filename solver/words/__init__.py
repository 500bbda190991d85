"""Words: spelling, dictionaries, meanings and the word-list reader."""
