"""What a Python programmer would write or reach for. None of it uses the package's search."""

from collections import defaultdict, deque
from collections.abc import Iterable
from itertools import combinations
from string import ascii_lowercase
from typing import Any

import networkx as nx


def probing_length(begin: str, end: str, word_list: Iterable[str]) -> int:
    """The usual answer to LeetCode 127: try 26 letters at each position."""
    unseen = set(word_list)
    if end not in unseen:
        return 0
    unseen.discard(begin)
    queue = deque([(begin, 1)])
    while queue:
        word, length = queue.popleft()
        for at in range(len(word)):
            before, after = word[:at], word[at + 1 :]
            for letter in ascii_lowercase:
                if (other := before + letter + after) in unseen:
                    if other == end:
                        return length + 1
                    unseen.remove(other)
                    queue.append((other, length + 1))
    return 0


def network(words: Iterable[str]) -> Any:
    graph, buckets = nx.Graph(), defaultdict(list)
    graph.add_nodes_from(words)
    for word in graph:
        for at in range(len(word)):
            buckets[f"{word[:at]}*{word[at + 1 :]}"].append(word)
    graph.add_edges_from(pair for bucket in buckets.values() for pair in combinations(bucket, 2))
    return graph


def path_length(graph: Any, start: str, target: str) -> int:
    try:
        return len(nx.bidirectional_shortest_path(graph, start, target))
    except nx.NetworkXNoPath:
        return 0


def path_count(graph: Any, start: str, target: str) -> int:
    return sum(1 for _ in nx.all_shortest_paths(graph, start, target))


def islands(graph: Any) -> list[Any]:
    """Largest first. They are copies, because views would slow NetworkX down."""
    found = sorted(nx.connected_components(graph), key=len, reverse=True)
    return [graph.subgraph(island).copy() for island in found if len(island) > 1]


def diameter(largest_first: list[Any]) -> int:
    best = 0
    for island in largest_first:
        if len(island) - 1 > best:
            best = max(best, nx.diameter(island, usebounds=True))
    return best
