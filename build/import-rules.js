/** Which folder may import which. Read by dependency-cruiser. */
const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const packages = (...names) => `(^|node_modules/)(${names.join('|')})(/|$)`;

export default {
  forbidden: [
    rule('engine-stands-alone', { path: '^shared/' }, { path: '^(electron|renderer|build|test)/' }),
    rule(
      'engine-has-no-framework',
      { path: '^shared/' },
      { path: packages('electron', 'vue', '@vue', '@vueuse', 'pinia', 'dexie', 'sigma') },
    ),
    rule('node-only-in-hosts', { path: '^(shared|renderer)/' }, { dependencyTypes: ['core'] }),
    rule('renderer-imports-only-the-engine', { path: '^renderer/' }, { path: packages('electron', '^build', '^test') }),
    rule('hosts-import-only-the-engine', { path: '^electron/' }, { path: '^(renderer|build|test)/' }),
    rule(
      'command-line-runs-without-electron',
      { path: '^electron/(?!main/|preload)' },
      { path: ['node_modules/electron/', '^electron/main/'] },
    ),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule('no-unresolved-imports', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
