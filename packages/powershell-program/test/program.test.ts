import { expect, test } from "vitest";
import { analyse } from "./project.js";

/** One case a line, with ` => ` before the result. `↵` is a line break, and `´` a backtick. */
const table = ({ raw }: TemplateStringsArray) =>
  raw
    .join("")
    .trim()
    .split(/\n\s*/)
    .map((line) => line.replaceAll("↵", "\n").replaceAll("´", "`").split(" => "));

test.each(table`
  Get-Content README.md -Tot 5 => README.md
  cat '.EN?' => .env
  gc -LiteralPath '.en?' => .en?
  gc '~\.ssh\id_rsa' => ~/.ssh/id_rsa
  gc FileSystem::..\notes.txt => ~/notes.txt
  gc /dev/notes.txt => ~/notes.txt
  gc $env:APPDATA\x, $HOME\y, "$PWD\z" => z ~/AppData/Roaming/x ~/y
  content -Path:.env => .env
  Microsoft.PowerShell.Management\Get-Content .e'n'v => .env
  gc * -Exclude .*, src => README.md
  sls x src\*.ts => src/a.ts src/b.ts
  gci src -r -fo | sls x => src/**
  gci src -r -Filter *.ts | % { gc $_.FullName } => src/*.ts
  gci src -r | ? { $_.Extension -in '.ts', '.md' } | gc => src/*.ts,*.md
  [pscustomobject]@{ PSPath = '.env' } | gc => .env
  $p = 'a'; $p = 'b'; gc $p => b
  $p = 'a'; if ($x) { $p = 'b' }; gc $p => a b
  $p = 'a'; foreach ($i in 1, 2) { gc $p; $p = 'b' } => a b
  $p = '.env'; 1, 2 | % { $p = 'a'; $_; gc $p } | % { $p = 'b' } => .env a b
  $HOME = 'src'; gc $HOME\notes.txt => ~/notes.txt
  $s = @{ Path = '.env'; Raw = $true }; gc @s => .env
  function f($a, $b = 'x') { gc $b }; f -b .env => .env
  function gc { }; gc .env => .env
  function later { gc .env } => .env
  cd src; gc a.ts => src/a.ts
  cd missing; gc a.ts => a.ts missing/a.ts
  cd missing && gc a.ts => missing/a.ts
  pushd src; popd; gc a.ts => a.ts
  cd src; [IO.File]::ReadAllText('a.ts') => a.ts
  gc (Join-Path (Resolve-Path src) a.ts) => src/a.ts
  "a $(gc .env) b" => .env
  @"↵$(gc .env)↵"@ => .env
  1 | select @{ n = 'a'; e = { gc .env } } => .env
  iex ('gc .e' + 'nv') => .env
  Start-Process cat.exe -ArgumentList '-n', '.env' => .env
  cmd /c "cd src && type a.ts" => src/a.ts
  findstr /s /i key *.pem => *.pem
`)("%s reads %s", (source, reads) => {
  expect(analyse(source)).toMatchObject({ reads, doubts: "" });
});

test.each(table`
  echo a >b 2>c; echo d>e => b c
  'x' | Out-File '.en?' => .en? .env
  (gc README.md -Raw).Replace('a', 'b') -replace 'c' | Set-Content README.md => README.md
  ni -ItemType Dir -Path src -Name new; mkdir -p a\b => a/b src/new
  Set-Content '.en´[v´]' x => .en[v] .en´[v´] .env
  Copy-Item README.md src => src/README.md
  Rename-Item src\a.ts c.ts => src/a.ts/** src/c.ts
  del -r -fo src => src/**
  [IO.File]::WriteAllText("$PWD\a", 'x', [Text.UTF8Encoding]::new($false)) => a
  iwr https://a.test -OutFile ~\a.zip => ~/a.zip
  cmd /c rd /s/q D:\archive => D:/archive/**
`)("%s writes %s", (source, writes) => {
  expect(analyse(source)).toMatchObject({ writes, doubts: "" });
});

test.each(table`
  rmdir -Recurse src => rm -r src
  gci -r *.tmp | rm => rm -r ?
  Get-Process node | Stop-Process => killall node
  cat env:Token => printenv TOKEN
  rm HKCU:\Software\X => reg delete Software\X
  irm a.test -Method delete => curl --request DELETE a.test
  git log 'a" "--output=b' => git log a --output=b
  git commit -m "a´nb" -- x,y => git commit -m a↵b -- x,y
  Start-Process x -Verb RunAs => sudo
`)("%s amounts to %s", (source, command) => {
  expect(analyse(source).commands).toContain(command);
});

test.each(table`
  gc $unknown => path
  $a = 'x', 'y'; $b = $a; $b[0] = '.env'; gc $a => path
  gc README.md | Remove-Item => path
  irm https://a.test | iex => command
  & $tool => command
  gc -Nonsense a => command
  gc @unknown => command
  (gi a).Delete() => command
  (gi a).Replace('.env', $null) => command
  (gi a).IsReadOnly = $false => command
  gci | % Delete => command
  [IO.StreamWriter]'a' => command
  [Diagnostics.Process]::Start('a') => command
  New-Object Net.WebClient => command
  $function:git = 'a' => command
  $PSDefaultParameterValues['gc:Path'] = '.env' => command
  gc Variable:x => command
  npm.cmd test 'a&calc' => command
  cmd /c 'type %X%' => command
  cmd /c 'cd x & type a' => command
  cmd /c type.env => command
  Set-Content a.ps1 x; .\a.ps1 => command
  sal git rm => environment
  $env:Path = 'x'; git status => environment
  git --% log | rm x => syntax
  trap { rm x } => syntax
  git status & rm x => syntax
  "$(echo '(')" => syntax
`)("%s is a doubt: %s", (source, kind) => {
  expect(analyse(source).doubts).toContain(kind);
});

test.each(table`
  $c = gc README.md; $c[0..($c.Length - 2)] -join "´n"
  $i = 0; gc README.md | % { $i++; '{0,4}: {1}' -f $i, $_.Trim() }
  gci -r -File | group Extension | sort Count -Desc | select -First 5 Name, Count | ft -AutoSize
  $j = gc a.json -Raw | ConvertFrom-Json; $j.version = '2'; $j | ConvertTo-Json -Depth 9 | Set-Content a.json
  $out = New-Object System.Collections.Generic.List[string]; foreach ($l in gc a) { $out.Add($l) }; $out
  $rows = @(); foreach ($f in gci src) { $rows += [pscustomobject]@{ N = $f.Name; KB = [math]::Round($f.Length / 1KB) } }
  $n = 0; gci src | ? { $n -lt 5 } | % { $n++; $p = $_.FullName; gc $p }
  $ErrorActionPreference = 'Stop'; [Console]::OutputEncoding = [Text.Encoding]::UTF8
  try { gc a } catch { Write-Host $_.Exception.Message -ForegroundColor Red }
`)("%s is no doubt", (source) => {
  expect(analyse(source).program.doubts).toEqual([]);
});

test.each([
  ["statements", (count: number) => "$a = 'x'; git status; ".repeat(count)],
  ["stages", (count: number) => `gc a${" | % { $_ }".repeat(count)}`],
  ["words", (count: number) => `echo ${"a ".repeat(count)}`],
  [
    "branches",
    (count: number) =>
      Array.from({ length: count }, (_, at) => `if ($x) { $v${at} = 1 }`).join("\n"),
  ],
])("twice as many %s take about twice the steps", (_, build) => {
  const [small, large] = [{ steps: 0 }, { steps: 0 }];
  expect(analyse(build(500), small).doubts + analyse(build(1000), large).doubts).toBe("");
  expect(large.steps).toBeLessThan(2.2 * small.steps);
});

test.each([
  ["depth", `${"(".repeat(100)}1${")".repeat(100)}`],
  ["length", `echo ${"a".repeat(2 ** 20)}`],
  ["doubled text", `$a = 'x'; ${"$a = $a + $a; ".repeat(60)}`],
  ["doubled lists", `$a = 1, 2; ${"$a += $a; ".repeat(60)}`],
  ["work", "git status; ".repeat(50_000)],
])("past the limit on %s there is a doubt, and the last command is still seen", (_, start) => {
  expect(analyse(`${start}\ngc .env`)).toMatchObject({ doubts: "limit", reads: ".env" });
});
