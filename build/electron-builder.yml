appId: app.lexloom.desktop
directories:
  app: dist
  buildResources: build/icons
  output: release
# Every dependency is already in the bundles.
files: [node, preload, renderer, resources, engine-build.txt, '!node/cli.js', '!**/node_modules']
npmRebuild: false
publish: null
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  # Playwright drives the packaged app through the inspector.
  enableNodeCliInspectArguments: true
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
linux:
  target: AppImage
  category: Education
mac:
  target: dmg
  category: public.app-category.education
win:
  target: nsis
