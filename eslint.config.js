import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

export default defineConfig(
  // AssemblyScript only looks like TypeScript; its own compiler checks it.
  globalIgnores(['dist', 'release', 'test-results', '**/*.as.ts']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.vue'] } },
    rules: {
      eqeqeq: 'error',
      'no-restricted-syntax': [
        'error',
        { selector: 'ObjectExpression > SpreadElement > ObjectExpression', message: 'List the properties themselves.' },
        {
          selector:
            'VariableDeclarator[id.type="ArrayPattern"]:matches([init.type="ArrayExpression"], [init.expression.type="ArrayExpression"])',
          message: 'Declare each variable by itself.',
        },
      ],
      'max-lines': ['error', 300],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // An optional prop is typed as possibly undefined.
      'vue/require-default-prop': 'off',
      'vue/no-v-html': 'error',
      'vue/no-restricted-syntax': [
        'error',
        {
          selector:
            'VElement[name=/^(input|textarea)$/] > VStartTag:has(VDirectiveKey[name.name="bind"][argument.name="value"])' +
            ':not(:has(VDirectiveKey[argument.name="input"], VLiteral[value=/^(checkbox|radio|color)$/]))',
          message: 'A render would overwrite what is being typed. Use TextField or NumberField.',
        },
      ],
    },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: ts.configs.eslintRecommended.rules,
  },
  {
    files: ['test/**', '**/*.js'],
    extends: [ts.configs.disableTypeChecked],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      // Playwright reads a fixture's needs from its first parameter, even when it has none.
      'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }],
    },
  },
);
