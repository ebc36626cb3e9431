import type { Configuration } from 'electron-builder';

export default {
  appId: 'app.lexloom.desktop',
  directories: { app: 'dist', buildResources: 'build/icons', output: 'release' },
  files: ['node', '!node/{cli,library}.js', 'packet', 'preload', 'renderer', 'resources', 'engine-build.txt'],
  // Tells electron-builder to leave out node_modules: every dependency is already in the bundles.
  beforeBuild: () => false,
  publish: null,
  fileAssociations: { ext: 'lexloom', name: 'Lexloom project', mimeType: 'application/x-lexloom', role: 'Editor' },
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    // Playwright drives an app through the inspector.
    enableNodeCliInspectArguments: true,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    grantFileProtocolExtraPrivileges: false,
    resetAdHocDarwinSignature: true,
  },
  linux: { target: 'AppImage', category: 'Education' },
  mac: { target: 'dmg', category: 'public.app-category.education' },
  win: { target: 'nsis' },
} satisfies Configuration;
