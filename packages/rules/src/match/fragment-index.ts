/** A rule's position, and stretches of text that every subject it matches must contain. */
export type Needles = readonly [position: number, needles: readonly string[]];

/** Gives the positions of the rules that could match one of the texts, in no order. */
export type FragmentIndex = (texts: readonly string[]) => readonly number[];

const WIDTH = 4;
export const WORTH_INDEXING = 8;

/**
 * Files each rule under the rarest four characters in its needles. A look-up then costs as much as
 * the subject is long, however many rules there are and wherever their wildcards stand.
 */
export function fragmentIndex(rules: readonly Needles[]): FragmentIndex {
  if (rules.length < WORTH_INDEXING) {
    const all = rules.map(([position]) => position);
    return () => all;
  }
  const fragments = rules.map(([, needles]) => fragmentsOf(needles));
  const counts = new Map<number, number>();
  for (const own of fragments) {
    for (const fragment of own) counts.set(fragment, (counts.get(fragment) ?? 0) + 1);
  }
  const always: number[] = [];
  const filed = new Map<number, number[]>();
  rules.forEach(([position], index) => {
    let [rarest, fewest] = [-1, Infinity];
    for (const fragment of fragments[index] ?? []) {
      const count = counts.get(fragment) ?? 0;
      if (count <= fewest) [rarest, fewest] = [fragment, count];
    }
    if (rarest < 0) always.push(position);
    else addTo(filed, rarest, position);
  });
  return (texts) => {
    const found = new Set<readonly number[]>();
    forEachFragment(texts, (fragment) => {
      const positions = filed.get(fragment);
      if (positions) found.add(positions);
    });
    return found.size > 0 ? always.concat(...found) : always;
  };
}

/** Building the index costs about as much as this many look-ups, and a hook makes only a few. */
const LOOK_UPS_UNINDEXED = 32;

/** Gives only the rules whose needles are all there, for subjects that come by the thousand. */
export function needleIndex(rules: readonly Needles[]): FragmentIndex {
  let lookUps = 0;
  let narrow: FragmentIndex | undefined;
  const all = rules.map((_, at) => at);
  return (texts) => {
    if (++lookUps > LOOK_UPS_UNINDEXED)
      narrow ??= fragmentIndex(rules.map(([, needles], at) => [at, needles]));
    const isThere = (needle: string) =>
      needle.length < WIDTH || texts.some((text) => text.includes(needle));
    const positions: number[] = [];
    for (const at of narrow?.(texts) ?? all) {
      const rule = rules[at];
      if (rule?.[1].every(isThere)) positions.push(rule[0]);
    }
    return positions;
  };
}

/** Seven bits of each character make a small integer. A collision only adds a candidate. */
function forEachFragment(texts: readonly string[], visit: (fragment: number) => void): void {
  for (const text of texts) {
    let fragment = 0;
    for (let at = 0; at < text.length; at++) {
      fragment = ((fragment << 7) | (text.charCodeAt(at) & 0x7f)) & 0xfffffff;
      if (at >= WIDTH - 1) visit(fragment);
    }
  }
}

function fragmentsOf(texts: readonly string[]): number[] {
  const fragments: number[] = [];
  forEachFragment(texts, (fragment) => fragments.push(fragment));
  return fragments;
}

export function addTo<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}
