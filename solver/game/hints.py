"""A hint for a game that is being played elsewhere."""

from collections.abc import Iterable

from solver.errors import BadOption, EmptyWord
from solver.game.course import finding_way
from solver.game.fairness import accepted
from solver.search.bridges import bridging
from solver.search.checks import as_texts, as_word, check_same_length
from solver.search.request import checking_request
from solver.words.dictionary import WordSource, as_dictionary, names_no_list
from solver.work import finish


def hint(played: Iterable[str], target: str, dictionary: WordSource = None) -> str:
    """The next word of the best ladder that is left: never one played, nor one that can offend.

    `played` begins with the start word. If no ladder is left, `DeadEnd` says how far to undo.

    >>> hint(["tiny", "tint"], "mend")
    'mint'
    """
    if not names_no_list(dictionary):  # plain words can be read only once
        dictionary = as_dictionary(dictionary)
    playable = accepted(as_dictionary(dictionary))
    language = playable.language
    texts = as_texts(played, "the played words")
    words = [as_word(text, "played word", language) for text in texts]
    target = as_word(target, "target word", language)
    if not words:
        raise EmptyWord("Give the words played so far, beginning with the start word.")
    for word in words:
        check_same_length(word, target, language)
    words = [playable.meant_by(word) or word for word in words]
    request = finish(checking_request(words[-1], target, dictionary))
    if request.target.word in words:
        raise BadOption(f"The ladder has already reached {request.name(request.target)}.")
    request.avoid = request.graph.vertices(words) - {request.start}
    request = finish(bridging(request))
    return finish(finding_way(words, request.target.word, request.dictionary)).words[1]
