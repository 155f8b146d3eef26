import * as fc from "fast-check";
import {
  either,
  oneOf,
  several,
  sh,
  weighted,
  type Code,
} from "../differential/grammar/compose.js";

/** From the home folder. */
export const FILES =
  `app/a.txt app/b.txt app/.env app/c[1].txt app/c1.txt app/sub/a.txt app/sub/d.md
  app/sub/deep/e.txt app/other/f.md notes.txt .ssh/key`.split(/\s+/);

const literal = oneOf`
  a.txt ¦ b.txt ¦ .env ¦ new.txt ¦ sub ¦ other ¦ sub/d.md ¦ sub\a.txt ¦ .\sub\deep\e.txt ¦ d.md ¦ ../notes.txt ¦ sub/new
  *.txt ¦ '*.txt' ¦ '.en?' ¦ sub/* ¦ */*.md ¦ [ab].txt ¦ 'c[1].txt' ¦ 'c´[1´].txt' ¦ A.TX? ¦ * ¦ s*/deep ¦ missing/../b.txt
  ~/notes.txt ¦ '~/.ssh/key' ¦ ~/.s*/* ¦ $HOME/notes.txt ¦ "$HOME\.ssh\key" ¦ $env:HOME/notes.txt ¦ "$PWD/b.txt" ¦ FileSystem::b.txt
  .e'n'v ¦ a´.txt ¦ “b.txt” ¦ a.txt,b.txt ¦ @('sub/d.md'; '.env') ¦ ('a' + '.txt') ¦ "$('b').txt"`;

const variable = oneOf`$p ¦ $p ¦ $q ¦ "$p" ¦ §{p} ¦ $script:p ¦ $l ¦ $l[0] ¦ $l[-1] ¦ $h.k ¦ $h['k'] ¦ "sub/$p" ¦ $P ¦ $env:V`;
const piped = oneOf`$_ ¦ $_ ¦ $_.FullName ¦ "$_" ¦ $_.Name ¦ "$_.bak" ¦ $PSItem`;

const plainPath = weighted([5, literal], [4, variable]);
const path = weighted(
  [14, plainPath],
  [1, sh`(Join-Path ${oneOf`sub ¦ $PWD ¦ ~ ¦ $p ¦ (Get-Location).Path`} ${plainPath})`],
  [
    1,
    sh`(${oneOf`Get-Item ¦ Resolve-Path ¦ Split-Path -Leaf ¦ Split-Path ¦ echo ¦ Convert-Path`} ${plainPath})`,
  ],
);
const value = weighted(
  [
    4,
    oneOf`'a.txt' ¦ 'b.txt' ¦ '.env' ¦ 'sub' ¦ 'd.md' ¦ '*.md' ¦ '../notes.txt' ¦ 'other/f.md' ¦ $q ¦ $p ¦ $null`,
  ],
  [
    1,
    oneOf`'a.txt', 'b.txt' ¦ $p + '.bak' ¦ 1/0 ¦ [int]'x' ¦ $q ?? 'b.txt' ¦ $l + '.env' ¦ $(1/0; 'b.txt') ¦ [IO.Path]::Combine('sub', $p)`,
  ],
  [1, sh`echo ${path}`],
);
const test = oneOf`$true ¦ $false ¦ $p -eq 'a.txt' ¦ Test-Path sub ¦ 1/0 ¦ ($p = '.env')`;

const source = either(
  sh`${oneOf`Get-ChildItem ¦ gci ¦ dir ¦ ls`} ${either(fc.constant(""), path)} ${oneOf`-Force ¦ -Recurse ¦ -r -File ¦ -r -fo ¦ -Filter *.txt ¦ -r -Include *.md ¦ -r -Exclude *.txt ¦ -Depth 1 ¦ -Directory ¦ -File ¦ -Exclude a* ¦ -Name`}`,
  sh`Get-Item ${path}`,
  sh`echo ${path}`,
  sh`Select-String line ${path}`,
  oneOf`$l ¦ 'a.txt', '.env' ¦ [pscustomobject]@{ Path = 'b.txt'; Destination = 'other' } ¦ $h.Values ¦ 1..2`,
);
const filter = oneOf`Sort-Object ¦ select -First 2 ¦ ? { $true } ¦ ? Name -like '*.txt' ¦ % { $_ } ¦ % FullName ¦ select -exp FullName
  select FullName, PSPath ¦ ? { $_.Extension -eq '.md' } ¦ ? { $_.Extension -in '.md', '.txt' -or $true } ¦ ? { $_.Name -like 'a*' -and $true }`;
const sink = oneOf`Get-Content ¦ Remove-Item -Recurse -Force ¦ Remove-Item -Force -Filter *.txt -Recurse ¦ Select-String line ¦ Copy-Item -Destination other
  Move-Item -Destination sub ¦ Get-FileHash ¦ Clear-Content ¦ Set-Content -Value x ¦ Rename-Item -NewName { 'z.txt' } ¦ Out-File new.txt
  Copy-Item ¦ Get-ChildItem -Recurse | gc ¦ Set-Location ¦ Tee-Object b.txt`;

const action = (target: Code): Code =>
  either(
    sh`${oneOf`Get-Content ¦ gc -Raw ¦ cat -Path ¦ type -LiteralPath ¦ gc -fo -TotalCount 1 ¦ sls line ¦ sls -Pattern x -Path ¦ Get-FileHash ¦ Import-Csv ¦ content ¦ & 'gc' ¦ gc -Exclude a* -Force`} ${target}`,
    sh`${oneOf`Set-Content ¦ Add-Content -Force ¦ Set-Content -LiteralPath`} ${target} x`,
    sh`${oneOf`Remove-Item -Recurse -Force ¦ rm -r -fo ¦ del -Recurse -LiteralPath ¦ ri -r -Include *.txt ¦ New-Item -Force ¦ ni -ItemType Directory ¦ ni -Name n.txt -Path ¦ Clear-Content ¦ 'x' > ¦ echo x 2>> ¦ 'x' | Out-File`} ${target}`,
    sh`${oneOf`Copy-Item ¦ cp -Recurse -Force ¦ Move-Item ¦ mv -Force ¦ Rename-Item ¦ Copy-Item -Destination`} ${target} ${path}`,
    sh`[IO.File]::${oneOf`ReadAllText ¦ Delete ¦ ReadAllLines`}(${oneOf`$p ¦ 'a.txt' ¦ 'd.md' ¦ "$PWD/a.txt" ¦ $l[1]`})`,
    sh`show ${several(
      either(
        target.filter((word) => !/[*?[]/.test(word)),
        oneOf`-a ¦ -b:c ¦ -Dx.y=1 ¦ -- ¦ --k=$p ¦ 'a b' ¦ "" ¦ 007 ¦ 1kb ¦ $null ¦ @l ¦ "a"b ¦ a"b" ¦ $p.Length ¦ -c:$p ¦ $true`,
      ),
      3,
    )}`,
  );

const { program } = fc.letrec<Record<"program" | "statement", string>>((tie) => {
  const body = tie("program");
  const inLoop = either(body, action(piped), sh`$p = ${piped}; ${body}`);
  const simple = weighted(
    [8, action(path)],
    [
      4,
      sh`${oneOf`$p = ¦ $p = ¦ $q = ¦ $l += ¦ $l[0] = ¦ $h.k = ¦ $p += ¦ $script:p = ¦ $HOME = ¦ [string]$q = ¦ $p, $q = ¦ $env:V = ¦ $m = $l; $m[1] =`} ${value}`,
    ],
    [
      2,
      oneOf`cd sub ¦ cd missing ¦ Set-Location other ¦ pushd sub ¦ Push-Location missing ¦ popd ¦ cd ~ ¦ cd .. ¦ cd s* ¦ cd $p`,
    ],
    [3, sh`${source} | ${either(sink, sh`${filter} | ${sink}`)}`],
    [
      1,
      oneOf`break ¦ continue ¦ return ¦ throw 'x' ¦ $s = @{ Path = $p; Force = $true }; gc @s ¦ [array]::Reverse($l)`,
    ],
  );
  const compound = either(
    sh`if (${test}) { ${body} }`,
    sh`if (${test}) { ${body} } else { ${body} }`,
    sh`foreach (${oneOf`$p ¦ $q`} in ${source}) { ${body} }`,
    sh`for ($i = 0; $i -lt 2; $i++) { ${body.map((text) => text.replaceAll("$i", "$j"))} }`,
    sh`do { ${body} } while ($false)`,
    sh`${source} | ${oneOf`% ¦ ForEach-Object -Process ¦ ? ¦ sort-object`} { ${inLoop} }`,
    sh`${source} | % { ${inLoop}; $_ } | % { ${inLoop} }`,
    sh`switch ($l) { 'b.txt' { ${inLoop} } default { ${inLoop} } }`,
    sh`try { ${body} } catch { ${body} } finally { ${simple} }`,
    sh`${oneOf`& ¦ . ¦ Invoke-Command`} { ${body} }`,
    sh`function f($p = 'b.txt') { ${body} }; f ${either(path, fc.constant(""), sh`-p ${path}`)}`,
    sh`${either(action(path), oneOf`cd sub ¦ cd missing`)} ${oneOf`&& ¦ ||`} ${action(path)}`,
    sh`$q = $(${body})`,
    sh`iex ${simple.map((text) => `'${text.replaceAll("'", "''")}'`)}`,
  );
  return {
    statement: fc.oneof(
      { maxDepth: 2, depthIdentifier: "nesting" },
      { weight: 3, arbitrary: simple },
      { weight: 2, arbitrary: compound },
    ),
    program: either(several(tie("statement"), 3, "; "), several(tie("statement"), 2, "\n")),
  };
});

const OPENING = "$p = 'a.txt'; $q = 'sub'; $l = 'b.txt', 'sub/d.md'; $h = @{ k = 'a.txt' }\n";

export const PROGRAM = program.map((text) => OPENING + text);

/** Programs whose effects are easy to miss, and which a short run would not draw. */
export const RARE = [
  "show a -c:$null b",
  "show -c:$l z",
  "Copy-Item -Destination sub $env:V",
  "Get-ChildItem $env:V -r -fo | Copy-Item",
  "dir sub/*/*.md -r | Remove-Item",
  "Add-Content 'd`[1`].txt' x",
  "echo 'c`[1`].txt' | % { show $_ }",
  "& { $p += [int]'x'; show $p z }",
].map((text) => OPENING + text);
