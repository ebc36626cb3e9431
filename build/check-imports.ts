/** Fails if an import breaks a rule, or if files or folders that stand side by side import each other in a circle. */
import { cruise } from 'dependency-cruiser';
import extractTsConfig from 'dependency-cruiser/config-utl/extract-ts-config';
import { circlesAmongSiblings } from './import-circles';
import { IMPORT_RULES } from './import-rules';

const { output } = await cruise(
  ['shared', 'electron', 'renderer'],
  {
    validate: true,
    ruleSet: { forbidden: IMPORT_RULES },
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
  },
  { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  { tsConfig: extractTsConfig('tsconfig.json') },
);
if (typeof output === 'string') throw new Error(output);

const imports = output.modules.flatMap(({ source, dependencies }) =>
  dependencies.map(({ resolved }) => ({ from: source, to: resolved })),
);
const faults = [
  ...output.summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} imports ${to}`),
  ...circlesAmongSiblings(imports).map((circle) => `These import each other: ${circle.join(', ')}`),
];
for (const fault of faults) console.error(fault);
process.exitCode = Number(faults.length > 0);
