import type { Configuration } from 'electron-builder';

export default {
  appId: 'app.lexloom.desktop',
  directories: { app: 'dist', buildResources: 'build/icons', output: 'release' },
  asarUnpack: 'bin/**',
  files: ['bin', 'node', '!node/{cli,library}.js', 'packet', 'preload', 'renderer', 'resources', 'engine-build.txt'],
  extraResources: [
    { from: 'dist/THIRD-PARTY-NOTICES.txt', to: 'THIRD-PARTY-NOTICES.txt' },
    { from: 'dist/models', to: 'models' },
  ],
  // Tells electron-builder to leave out node_modules: every dependency is already in the bundles.
  beforeBuild: () => false,
  publish: null,
  fileAssociations: { ext: 'lexloom', name: 'Lexloom project', mimeType: 'application/x-lexloom', role: 'Editor' },
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    grantFileProtocolExtraPrivileges: false,
    resetAdHocDarwinSignature: true,
  },
  linux: { target: 'AppImage', category: 'Education' },
  // Without this, its desktop entry passes --no-sandbox.
  appImage: { executableArgs: [] },
  mac: { target: 'dmg', category: 'public.app-category.education' },
  win: { target: 'nsis' },
} satisfies Configuration;
