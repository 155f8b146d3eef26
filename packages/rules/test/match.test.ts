import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as rules from "../src/index.js";
import type { Action, CommandWord, Matching, Rule, UnknownWord } from "../src/index.js";

const classify = (words: readonly (string | UnknownWord)[]) =>
  words.map((text, at): CommandWord => {
    if (at === 0) return { text, role: "name" };
    if (typeof text !== "string" || !/^-./.test(text)) return { text, role: "positional" };
    const letters = text.slice(1).split("");
    return {
      text,
      role: "option",
      options: text[1] === "-" ? [text] : letters.map((c) => `-${c}`),
    };
  });
const commands = rules.commandMatching({ home: "/home/u", classify });
const paths = rules.pathMatching({ spell: (pattern) => [pattern] });
const rule = (pattern: string, action: Action): Rule => ({ surface: "x", pattern, action });

const hole = (holds: UnknownWord["holds"], many = false) => ({
  prefix: "",
  suffix: "",
  holds,
  many,
});
const HOLES: Record<string, UnknownWord> = {
  $one: hole("anything"),
  $many: hole("anything", true),
  $number: hole("number"),
  $name: hole("name"),
  $temp: hole("fresh"),
  "src/$x": { ...hole("anything"), prefix: "src/" },
};
const subject = (line: string) => classify(line.split(" ").map((word) => HOLES[word] ?? word));

function answer(pattern: string, line: string, action: Action = "deny") {
  const match = rules.createRuleSet([rule(pattern, action)], commands).match(subject(line));
  return match.rule ? "yes" : match.maybe ? "maybe" : "no";
}

describe("wildcards", () => {
  test("agree with a regular expression", async () => {
    const over = (...units: string[]) =>
      fc.string({ unit: fc.constantFrom(...units), maxLength: 7 });
    await fc.assert(
      fc.property(over("a", "/", "😀", "*", "?"), over("a", "/", "😀", "\n"), (pattern, text) => {
        const oracle = new RegExp(`^${pattern.replaceAll("?", ".").replaceAll("*", ".*")}$`, "su");
        expect(rules.wildcard(pattern)(text)).toBe(oracle.test(text));
      }),
      { numRuns: 3000 },
    );
  });

  test("finish on input that would keep a backtracking matcher busy for years", () => {
    expect(rules.wildcard(`${"*a?".repeat(40)}b`)("a".repeat(100_000))).toBe(false);
  });
});

describe("a restriction on a command", () => {
  test.each([
    ["git *", "git", "yes"],
    ["rm *", "/bin/rm x", "yes"],
    ["rm *", "RM.exe x", "yes"],
    ["rm *", "rmdir x", "no"],
    ["./scripts/*", "scripts/a.sh", "yes"],
    ["./scripts/*", "ls", "no"],
    ["rm -rf *", "rm -fr x", "yes"],
    ["rm -rf *", "rm x -f -r", "yes"],
    ["rm -rf *", "rm -r x", "no"],
    ["rm -rf /", "rm -rf /tmp", "no"],
    ["rm -rf build", "rm -fr ./build/", "yes"],
    ["rm -rf ~", "rm -fr /home/u", "yes"],
    ["git push *", "git -C x push", "yes"],
    ["git push *", "git stash push", "no"],
    ["git push *", "git log --grep push", "no"],
    ["kubectl delete *", "kubectl -n p delete pod", "yes"],
    ["kubectl delete -n prod *", "kubectl -n prod delete pod", "yes"],
    ["kubectl delete -n prod *", "kubectl -n test delete pod", "no"],
    ["cargo publish *", "cargo +nightly publish", "yes"],
    ["git push --force *", "git push origin --force", "yes"],
    ["git push --force*", "git push origin --force-with-lease", "yes"],
    ["git push --force *", "git push origin --force-with-lease", "no"],
    ["git push * main", "git push -u origin main -v", "yes"],
    ["git reset --hard", "git reset --har HEAD~", "yes"],
    ["git stash", "git stash list", "no"],
    ["git checkout -- *", "git checkout main", "no"],
    ["git push *", "git $one", "maybe"],
    ["git push origin *", "git $many", "maybe"],
    ["git push origin *", "git $one", "no"],
    ["git push *", "git log $many", "no"],
    ["git push *", "git push $many", "yes"],
    ["git push *", "git $number", "no"],
    ["kill 1", "kill $number", "maybe"],
    ["git push * main", "git push origin $name", "maybe"],
    ["git push --force *", "git push origin $name", "no"],
    ["rm -rf *", "rm $one", "maybe"],
    ["rm -rf *", "rm -- $one", "no"],
    ["rm -rf *", "rm src/$x", "no"],
    ["rm -rf /*", "rm -rf $one", "maybe"],
    ["rm -rf /*", "rm -rf $temp", "no"],
    ["rm -rf /*", "rm -rf src/$x", "no"],
    ["psql *DROP*", "psql -c $one", "maybe"],
  ])("%s against %s: %s", (pattern, line, expected) => {
    expect(answer(pattern, line)).toBe(expected);
  });

  test("sees inside a word only when it looks for text", () => {
    const denies = (pattern: string, ...words: string[]) =>
      rules.createRuleSet([rule(pattern, "deny")], commands).match(classify(words)).rule !==
      undefined;
    expect(denies("*DROP TABLE*", "psql", "-c", "DROP TABLE t")).toBe(true);
    expect(denies("git * --force *", "git", "commit", "-m", "no --force here")).toBe(false);
  });
});

describe("an allow on a command", () => {
  test.each([
    ["cat *", "cat", "yes"],
    ["cat *", "./cat x", "no"],
    ["git log *", "git -c x=y log", "no"],
    ["git log *", "git log $many", "yes"],
    ["git log ?", "git log $one", "no"],
    ["git log *", "git $one", "no"],
    ["pwd", "pwd -P", "no"],
  ])("%s against %s: %s", (pattern, line, expected) => {
    expect(answer(pattern, line, "allow")).toBe(expected);
  });

  test("a literal pattern matches its own words and no others", async () => {
    const word = fc.string({
      unit: fc.constantFrom(...String.raw`a, ,*,?,',",\,~,$HOME`.split(",")),
      maxLength: 4,
    });
    const words = fc.array(word, { maxLength: 3 }).map((rest) => ["x", ...rest]);
    await fc.assert(
      fc.property(words, words, (own, other) => {
        const set = rules.createRuleSet(
          [rule(rules.literalCommandPattern(own), "allow")],
          commands,
        );
        expect(set.match(classify(own)).rule).toBeDefined();
        expect(!!set.match(classify(other)).rule).toBe(own.join("\n") === other.join("\n"));
      }),
      { numRuns: 1000 },
    );
  });
});

describe("the deciding rule", () => {
  const decide = (line: string, ...list: Rule[]) =>
    rules.createRuleSet(list, commands).match(subject(line));

  test("a generous ask does not soften an exact deny", () => {
    expect(decide("rm -rf x", rule("rm -rf *", "deny"), rule("rm -f *", "ask")).rule?.action).toBe(
      "deny",
    );
  });

  test("a maybe counts only after the last rule that surely matches", () => {
    const [push, git] = [rule("git push *", "deny"), rule("git *", "allow")];
    expect(decide("git $one", git, push)).toEqual({ rule: git, maybe: push });
    expect(decide("git $one", push, git)).toEqual({ rule: git });
  });
});

describe("the index", () => {
  const unindexed = <S>(matching: Matching<S>): Matching<S> => ({
    ...matching,
    index: (all) => () => all.map((_, at) => at),
  });

  function agrees<S>(
    matching: Matching<S>,
    pieces: string[],
    glue: string,
    toSubject: (text: string) => S,
  ) {
    const textOf = (from: string[]) =>
      fc
        .array(fc.constantFrom(...from), { minLength: 1, maxLength: 4 })
        .map((list) => list.join(glue));
    const plain = pieces.filter((piece) => !/[*?]/.test(piece));
    const list = fc.array(
      fc.tuple(textOf(pieces), fc.constantFrom<Action>("allow", "ask", "deny")),
      {
        minLength: 60,
        maxLength: 90,
      },
    );
    return fc.assert(
      fc.property(
        list,
        fc.array(textOf(plain), { minLength: 30, maxLength: 30 }),
        (written, texts) => {
          const all = written.map(([pattern, action]) => rule(pattern, action));
          const [fast, slow] = [matching, unindexed(matching)].map((one) =>
            rules.createRuleSet(all, one),
          );
          for (const text of texts)
            expect(fast?.match(toSubject(text))).toEqual(slow?.match(toSubject(text)));
        },
      ),
      { numRuns: 60 },
    );
  }

  test("loses no command rule", () =>
    agrees(
      commands,
      ["git", "/bin/GIT", "git.exe", "push", "./push/", "--force", "-rf", "*", "pu?h*", "./git/*"],
      " ",
      subject,
    ));

  test("loses no path rule", () =>
    agrees(paths, ["src", "SRC", ".env", "a.env", "secrets", "*", "*.env", "s?c"], "/", (name) => ({
      names: [`/p/${name}`, name],
      ignoreCase: true,
    })));

  test("loses no glob, alone or among the entries of a folder", async () => {
    const text = (units: string[], maxLength: number) =>
      fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength });
    const plain = ["node", "java", ".exe", "/"];
    const syntax = '{node,java} {node,} {a..z} * **/ ? + | [n] @(java) ( ) ! ^ $ " \\'.split(" ");
    await fc.assert(
      fc.property(text([...plain, ...syntax], 4), text(plain, 3), (glob, name) => {
        const setBy = (one) => rules.createRuleSet([rule(`glob:${glob}`, "deny")], one);
        const found = setBy(unindexed(paths)).match({ names: [name] });
        expect(setBy(paths).match({ names: [name] })).toEqual(found);
        const listing = name.replace(/[^/]*$/, "other/$&/last");
        if (found.rule) expect(setBy(paths).mayRestrict({ names: [listing] })).toBe(true);
      }),
      { numRuns: 10_000 },
    );
  });

  test("a choice of names is no reason to try a glob on every file", () => {
    const set = rules.createRuleSet([rule("glob:{node,java}.{exe,cmd}", "deny")], paths);
    const mayMeet = (name) => set.mayRestrict({ names: [name] });
    expect(["bin/java.cmd", "bin/java.js"].map(mayMeet)).toEqual([true, false]);
  });

  test("leaves few of 10,000 rules to try", () => {
    const many = (pattern: (n: number) => string) =>
      Array.from({ length: 10_000 }, (_, n) => rule(pattern(n), "deny"));
    expect(
      commands.index(many((n) => `npm run job${n} *`))(subject("npm run job1234")).length,
    ).toBeLessThan(50);
    expect(commands.index(many((n) => `tool${n} *`))(subject("tool1234 x"))).toEqual([1234]);
    expect(
      paths.index(many((n) => `*/data${n}/*`))({ names: ["/p/data1234/x"] }).length,
    ).toBeLessThan(50);
  });
});
