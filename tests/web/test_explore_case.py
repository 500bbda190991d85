"""Pasted cases of LeetCode 126 and 127."""

import json
import random
import re
from html import unescape
from itertools import product

import networkx as nx
import pytest

from solver import ladder_length
from solver.web.address import Address
from tests.web.fake import Tab
from tools.bench.baselines import network

WORDS = '["hot","dot","dog","lot","log","cog"]'
STATEMENT = """Go from beginWord to endWord through wordList: beginWord -> s1 -> ... -> sk, where
sk == endWord. Give each way as a list [beginWord, s1, s2, ..., sk], or "none" for no way.
"""
LIMITS = """Output: 5
Explanation: one way is "hit" -> "hot" -> "dot" -> "dog" -> "cog".
endWord.length == beginWord.length, wordList[i].length == beginWord.length, beginWord != endWord
"""


def pasted(case):
    return Tab(Address.of(view="explore", page="case", case=case).href)


def test_a_pasted_leetcode_case_gets_the_answers_of_networkx():
    for seed in range(30):
        rng = random.Random(seed)
        begin, *words = rng.sample(["".join(each) for each in product("abc", repeat=3)], 12)
        end = rng.choice([*words[:3], "zzz", "abz"])
        ends = f'beginWord = "{begin}", endWord = "{end}"'
        case = f"Example 1:\nInput: {ends}, wordList = {json.dumps(words)}"
        tab = Tab(Address().but(view="explore", page="case", case=f'{case}\nOutput: ["abc"]').href)
        graph = network([begin, *words])
        is_joined = end in graph and nx.has_path(graph, begin, end)
        expected = sorted(nx.all_shortest_paths(graph, begin, end)) if is_joined else []
        assert (
            sorted(json.loads(unescape(re.search("(?s)<code>(.*?)</code>", tab.html)[1])))
            == expected
        )
        assert f"Answer to 127: {ladder_length(begin, end, words)}" in tab.text
        assert ("no ladder" in tab.act("jump", 999).screen.say) != is_joined


@pytest.mark.parametrize(
    "case",
    [
        f'endWord = "cog", beginWord = "hit", wordList = {WORDS}',
        f'wordList = {WORDS}, endWord = "cog", beginWord = "hit"',
        f'endWord =\n"cog"\nbeginWord =\n"hit"\nwordList =\n{WORDS}',
        f'{{"endWord": "cog", "wordList": {WORDS}, "beginWord": "hit"}}',
        f"end_word = 'cog'; begin_word = 'hit'; word_list = {WORDS}",
        f'String endWord = "cog", beginWord = "hit"; var wordList = List.of({WORDS[1:-1]});',
        "endWord = cog, beginWord = hit, wordList = [hot, dot, dog, lot, log, cog]",
        f'endWord = "cog", "hit", {WORDS}',
        f'"hit"\n"cog"\n{WORDS}',
        f'{STATEMENT}Input: beginWord = "hit", endWord = "cog", wordList = {WORDS}\n{LIMITS}',
    ],
)
def test_the_parts_of_a_case_go_by_their_labels(case):
    text = pasted(case).text
    assert "From HIT to COG" in text
    assert "Answer to 127: 5" in text
    assert "Only the first case" not in text


def test_a_second_case_is_said_to_be_left_out():
    case = f'beginWord = "hit", endWord = "cog", wordList = {WORDS}\n'
    text = pasted(case + 'beginWord = "a", endWord = "c", wordList = ["c"]').text
    assert "Answer to 127: 5" in text
    assert "Only the first case was read" in text


@pytest.mark.parametrize("case", [STATEMENT, '"hit", "cog"', WORDS])
def test_a_paste_without_a_case_is_told_what_one_needs(case):
    assert "A case needs two words in quotes" in pasted(case).text
