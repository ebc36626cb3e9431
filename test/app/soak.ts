/** `npm run soak [-- KILLS]`: kills the real app during rating and deciding, and exits with 1 if it loses anything. */
import { withApp } from '../bench/harness';
import { killRound, prepareKills } from './kill-rounds';

const kills = Number(process.argv[2] ?? 100);

await withApp(async (app) => {
  const confirmed = new Set<string>();
  let lost = [];
  let caughtUp = 0;
  await prepareKills(app);
  for (let seed = 1; seed <= kills && lost.length === 0; seed++) {
    lost = await killRound(app, seed, confirmed);
    caughtUp += await app.page.getByText('from the backup').count();
    console.log(`Kill ${seed}: ${confirmed.size} confirmed, ${lost.length} lost, ${caughtUp} starts used the backup`);
  }
  for (const problem of [...lost, ...app.errors]) console.error(problem);
  process.exitCode = lost.length + app.errors.length > 0 ? 1 : 0;
});
