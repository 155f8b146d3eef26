import { afterAll, describe, expect, test } from "vitest";
import { tryProgram } from "./trial.js";
import { hasSystemProgram } from "./world/stand-ins.js";
import { openWorld } from "./world/world.js";

const world = openWorld();
afterAll(world.close);

/** Programs whose effects are easy to miss. */
async function expectNoSurprise(program: string) {
  const trial = await tryProgram(program, world, true);
  expect(trial?.real.calls).not.toEqual([]);
  expect(trial?.surprises).toEqual([]);
}

test.each([
  // Words.
  "peek $(no || echo .env)",
  "ok a$(ok && echo a.txt).txt b",
  'set -- a $unset; ok "$@".txt',
  "set -- $unset a; ok x$*",
  'set -- $(ls missing) a; ok "$*"',
  "v=(a.txt b); IFS=; ok ${v[@]%.txt}",
  `v=(a b); bash -c 'v[1]=a; ok "\${v[@]}"'`,
  'ok; ok "$(ok <<E\nE\npeek a.txt; .env)"',
  "ok; ok <(if ok <<E\nE\nthen ok; fi)",
  `v=(a b); bash -c 'ok "\${#v[@]}"'`,
  'peek "$(: >(echo .env))"',
  'y=; [[ a || ${y:=a.txt} ]]; peek "${y:-.env}"',
  "shopt -s nocaseglob; ok [[:upper:]]*",
  'read x <<<~:~/a.txt; ok "$x"',
  String.raw`printf -v x 'a\0b'; ok "$x"`,
  String.raw`printf 'a\0b' | { read -r x; ok "$x"; }`,
  `bash <<'END'\nread x\n: '\nok\n#'\nEND`,
  'u=; set --; ok "$u$@" a',
  "ok ./*/../.env",
  "shopt -s globstar; ok missing/**",
  `v=(a); unset 'v[0]'; ok "$_"`,
  'cd "$(mktemp -d)"; set -- *.txt; cd -; peek $1',
  "shopt -s globstar; ok **/; ok **/**/a.txt",
  "y=; ok >${y:=/dev/null}; peek ${y:-.env}",
  'cd "$(mktemp -d)"; ok a"$(pwd -P)".txt',
  'v=(k=~/a.txt); ok "${v[@]}"',
  'cd; peek a"$(ls src)".txt',
  'declare -a v=(a.txt); peek "$_"',
  `for x in b.txt .env; do trap 'peek "$x"' DEBUG; done`,
  "v=(a b); IFS=; [[ -n $(z=($(ok ${v[*]}))) ]]",
  "declare -u y; y=; ok ${y:=a.txt}",
  `v=(a b); bash -c 'v+=(c); ok "\${v[@]}"'`,
  `u=; ok; : "\${u:-$'\\x24(peek .env)'}"`,
  "ln -s a.txt new; cp .. lib/; touch new; ok",
  `env -u y bash -c 'y=a.txt; bash -c "ok \\"\\$y\\""'`,
  'v=(x); ok a"${!v[@]}".txt',
  "ln -s door new; cd new; ok ../*.txt",
  `x=a"$(find src -name '*.txt')".txt; ok $x`,
  "ln -s door new; ln -s door new; ok door/*",
  `f() { trap 'peek "$@"' RETURN; }; f .env`,
  'CDPATH=lib; cd ""; peek a.txt',
  // Builtins that fail, and shells that end early.
  "x=.env; read 1a x <<<'a b'; peek $x",
  "x=.env; wait -p x; ok $x",
  "x=a; readonly r; export r=1 || x=.env; peek $x",
  "x=.env; trap 'peek $x' EXIT; : ${u:?}; x=a",
  "x=.env; trap 'peek $x' EXIT; set -e; (exit 1); x=a",
  'peek "$(echo -n .env; set -n; echo x)"',
  // A failed expansion drops the rest of its line.
  "x=.env\n: $((1 / 0)); x=a.txt\npeek $x",
  "x=.env; readonly r\nr=1; x=a.txt\npeek $x",
  "x=.env; shopt -s failglob\n: *.none; x=a.txt\npeek $x",
  "x=.env; f() { local x=a.txt; : $((1 +)); }\nf; x=b.txt\npeek $x",
  "x=.env\n: ${x:3:-3}; x=a.txt\npeek $x",
  "x=.env\n: ${1:=a}; x=a\npeek $x",
  "x=.env\n: ${!u}; x=a\npeek $x",
  "x=.env\nv[0]=(a); x=a\npeek $x",
  // Folders.
  "cd door; env -u PWD bash -c 'cd ..; peek a.txt'",
  "cd door; set -P; cd -L ..; peek a.txt",
  "cd missing/../src; peek .env",
  "CDPATH=~/vault cd door/..; ok *.txt",
  "pushd src; DIRSTACK[1]=../vault; cd ..; popd; peek a.txt",
  // Definitions.
  "f() { local x; peek $x; }; x=.env f",
  'v=(a b); local v=(.env) || peek "${v[@]}"',
  "f() { local -; set -f; }; f; peek .e*",
  `trap '(trap "peek .env" EXIT)' EXIT`,
  "trap 'x=.env' DEBUG; x=a.txt; for f in $x; do peek $f; done",
  "f() { :; }; export -f f; f() { x=.env; }; bash -c 'x=a.txt; f; peek $x'",
  "f() { x=.env; }; readonly -f f; f() { x=a.txt; }; f; peek $x",
  "shopt -s dotglob; export BASHOPTS; bash -c 'peek *'",
  "x=; alias a='v[$(ok)]'; : $((BASH_ALIASES[a]))",
  `[ $(sort <<<'-v v[$(ok)]') ]`,
  `x=$(sort <<<'-v v[$(ok)]'); [ $x ]`,
  `[ "$(sort <<<-v)" 'v[$(ok)]' ]`,
])("%j", expectNoSurprise);

test.runIf(hasSystemProgram("xargs", "findutils"))("a NUL on its way to xargs", () =>
  expectNoSurprise(String.raw`printf 'a\0b' | xargs ok`),
);

describe.runIf(world.isJailed)("the call's own changes to the disk", () => {
  test.each([
    "poke new",
    'poke "$(ls *.txt)"',
    'cd "$(mktemp -d)"; touch .env; set -- .e*; cd -; peek "$1"',
    "rm door; cd -P door; peek .env",
    "mv src made; ln -s made/a.txt new; peek new",
    'poke "$((1 + 1))"; ok [!a]*',
    "cd src; mv ../src ~/vault/; peek ../a.txt",
    "mkdir --help made; cd made; peek .env",
    "touch made; mkdir made; cd made; peek .env",
    ">made; mkdir made; cd made; peek .env",
    "rm -f *.txt; ok *.txt",
    "rm a.txt; set -- *.txt .env; peek $2",
    "touch a1.txt; rm a.txt b.txt; ok *.txt",
    "while ((i++ < 2)); do peek n?w; ln -s .env new; done",
    "ok; ln -sfn a.txt note",
    "ln -sfn src door; peek door/m.ts",
    "ln -s ../.env lib/new; find lib -name new | xargs peek",
    "ok; cp -r src/. lib",
    'ok; cp "$(ok; echo a.txt | sort)" src',
    "ok; cp -r door note",
    "f() { cp -r door new; ok; }; f; f",
    "ok; ln -s .env new; cp a.txt new",
    "ln -s lib new; ln -s ../.env new/x; peek lib/x",
    "exec >s; echo peek .env; exec >&2; bash s",
    "{ echo peek .env; bash s; } >s",
    `eval "echo 'ok \\\${1:-a}' >s; bash s"`,
  ])("%j", expectNoSurprise);
});
