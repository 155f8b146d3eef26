import { fork } from "node:child_process";
import { once } from "node:events";
import { bash, permDecider } from "../support/deciders.js";
import { createRepository } from "../support/projects.js";
import { rounded } from "../support/statistics.js";

export const title =
  "A million decisions in a process of their own: resident memory (limit 200 MB)";

const TOTAL = 1_000_000;
const STEP = 200_000;

export async function measure({ commands }) {
  const child = fork(import.meta.filename, ["decide"], { execPath: process.env.PERM_NODE });
  child.send({ commands });
  const [rows] = await once(child, "message");
  return rows;
}

async function decideAll({ commands }) {
  const world = createRepository();
  const decide = await permDecider({ extends: ["perm:standard"] }, world);
  const rows = {};
  for (let count = 1; count <= TOTAL; count++) {
    await decide(bash(world.fill(commands[count % commands.length])));
    if (count % STEP > 0) continue;
    const [now, peak] = [process.memoryUsage.rss(), process.resourceUsage().maxRSS * 1024];
    rows[count] = { MB: rounded(now / 1e6, 0), "peak MB": rounded(peak / 1e6, 0) };
  }
  world.remove();
  return rows;
}

if (process.send && process.argv[2] === "decide") {
  const [work] = await once(process, "message");
  process.send(await decideAll(work), () => {
    process.disconnect();
  });
}
