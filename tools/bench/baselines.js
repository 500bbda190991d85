// What a JavaScript solver does: wildcard buckets, then breadth-first search from one end.

function bucketsOf(words) {
  const buckets = new Map();
  for (const word of words) {
    for (let at = 0; at < word.length; at++) {
      const pattern = `${word.slice(0, at)}*${word.slice(at + 1)}`;
      const bucket = buckets.get(pattern);
      if (bucket) bucket.push(word);
      else buckets.set(pattern, [word]);
    }
  }
  return buckets;
}

function search(neighbours, start, target) {
  const parents = new Map([[start, null]]);
  const queue = [start];
  for (let next = 0; next < queue.length; next++) {
    for (const word of neighbours(queue[next])) {
      if (parents.has(word)) continue;
      parents.set(word, queue[next]);
      if (word === target) {
        const ladder = [];
        for (let rung = word; rung !== null; rung = parents.get(rung)) ladder.push(rung);
        return ladder.reverse();
      }
      queue.push(word);
    }
  }
  return [];
}

function throughBuckets(buckets) {
  return (word) => {
    const found = [];
    for (let at = 0; at < word.length; at++) {
      for (const other of buckets.get(`${word.slice(0, at)}*${word.slice(at + 1)}`))
        found.push(other);
    }
    return found;
  };
}

// Each of these gives [seconds, the number of words in each ladder]. Parsing is not timed.
function timed(pairsText, solve) {
  const pairs = JSON.parse(pairsText);
  const began = performance.now();
  const lengths = pairs.map(([start, target]) => solve(start, target).length);
  return JSON.stringify([(performance.now() - began) / 1000, lengths]);
}

export function warm(wordsText) {
  const words = JSON.parse(wordsText);
  const near = throughBuckets(bucketsOf(words));
  const lists = new Map(
    words.map((word) => [
      word,
      near(word)
        .filter((other) => other !== word)
        .sort(),
    ]),
  );
  const neighbours = (word) => lists.get(word);
  return (pairs) => timed(pairs, (start, target) => search(neighbours, start, target));
}

export function cold(wordsText) {
  const words = JSON.parse(wordsText);
  return (pairs) =>
    timed(pairs, (start, target) => search(throughBuckets(bucketsOf(words)), start, target));
}
