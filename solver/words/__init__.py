"""Words: spelling, languages, dictionaries, meanings and the word-list reader."""
