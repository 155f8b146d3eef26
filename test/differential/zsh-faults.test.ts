import { afterAll, describe, expect, test } from "vitest";
import { tryProgram } from "./trial.js";
import { layOut } from "./world/files.js";
import { hasSystemProgram } from "./world/stand-ins.js";
import { openWorld } from "./world/world.js";

const world = openWorld(layOut, "zsh");
const canRun = hasSystemProgram("zsh");
// No hook runs in a file whose tests are all skipped.
if (canRun) afterAll(world.close);
else world.close();

async function expectNoSurprise(program: string) {
  const trial = await tryProgram(`x=a.txt v=(a b); ${program}`, world, true);
  expect(trial?.real.calls).not.toEqual([]);
  expect(trial?.surprises).toEqual([]);
}

describe.runIf(canRun)("zsh", () => {
  test.each([
    'set --; ok "${@:+a}" b',
    'set --; for x in "${@:+a}"; do ok $x; done',
    "y=; ok ${x/$y/a} ${x//$y/a}",
  ])("nothing is not left out: %s", expectNoSurprise);

  test.each([
    "printf %d $P",
    "printf '%s %.*s' a $P b",
    String.raw`printf '%\x64' P`,
    "printf -v x -v y %d P",
    'printf %d "$$+$P"',
    "[ -t $P ]",
    "[[ -t P ]]",
    '[ "$(print -- -t)" "1+$P" ]',
    "[ $(print -- -t $P) ]",
    "shift $P",
    "exit P",
    "for i in 1; do break P; done",
    "print -f %d P",
    "x=$P; typeset -i x",
    "((k = 1)); k=$P",
    "((k = 1)); k+=$P",
    "exec {fd}</dev/null; fd=$P",
    "f() { local COLUMNS=$P; }; f",
    "REPORTTIME=$P; cat; :",
    "v[1,P]=(1)",
    ': "$v[P]"',
    ": ${x[1,P]}",
    "[[ $P =~ '.*' ]]; : $((MATCH))",
    "set -- $P; : $((argv))",
  ])("runs a command from arithmetic in %j", (program) =>
    expectNoSurprise(`P='v[$(ok)1]'; ${program}`),
  );

  test.each([
    "echo ${z:-a.txt(e:ok:)}",
    "x=.envv; peek ${x[1,4]}",
    "peek {.../}env",
    'x=.../; peek {"$x"}env',
    "peek ***/b.txt",
    "peek .[[:IDENT:]]nv",
    "peek s[r/]c/a.txt",
    'peek ""~/a.txt a${x+~}',
    "peek \"$(printf '.env\\0x')\"",
    String.raw`peek $'.env\0x'`,
    String.raw`ok "$(printf 'a\0x').txt"`,
    String.raw`printf 'a\0x' | read x; ok "$x.txt"`,
    "ok ${x:-{} #}; peek .env",
    `ok "\${x#'}"; peek .env "'}"`,
    "{peek .env}",
    "x=; noglob ok $x(N)",
    "x=; ok a; ok $x(N) $x(.)",
    "1=.env; peek $1",
    "trap '- ok' EXIT",
    `trap 'trap "peek .env" EXIT; return 1' EXIT`,
    'ok "${@:h}"',
    "v=.env; peek ${v[1,-1]}",
    "v=(a); v+=.env; peek $v",
    "command cd src; peek a.txt",
    "cd src; cd ../lib; pushd; peek a.txt",
    "echo .env >/dev/null | xargs peek",
    "echo .env | xargs peek </dev/null",
    "v=(noglob ok); $v *.txt",
    "eval 'cd *.none; x=b'; peek $x",
    "alias ok=no; eval 'nocorrect ok'",
    "zsh -fc 'peek .e*'",
    "v=(); ok ${#v[1,2]}",
    'echo `ok \\$x \\$x "\\${x/a/~}"`',
    `bash -c 'zsh -c "trap \\"peek {.../}env\\" EXIT"'`,
    "time { x=b.txt; }; peek $x",
    "time x=b.txt; peek $x",
    "CDPATH=~/vault cd missing; cd door/../inner; peek a.txt",
    "zsh --globdots -c 'peek *'",
    "READNULLCMD=sip zsh -c '<.env'",
  ])("%j", expectNoSurprise);

  test
    .runIf(world.isJailed)
    .each([
      "echo peek .env >new >made; bash new",
      ">new <<<'peek .env'; bash new",
      "ok >!new",
      "rm -f *(.); peek [!a]*",
      "echo ok >~/.zshenv; zsh -c :",
    ])("%j", expectNoSurprise);
});
