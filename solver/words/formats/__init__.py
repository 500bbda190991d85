"""From a word-list file to its words, with nothing lost on the way. `job` runs the stages."""
