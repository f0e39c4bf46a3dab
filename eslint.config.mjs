import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import importX from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import regexp from 'eslint-plugin-regexp';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { noBareText } from './scripts/no-bare-text.mjs';

const SOURCE = [
  '{server,workers,cli,migrations,bench,scripts}/**/*.ts',
  'client/src/**/*.{ts,tsx}',
];
const DOMAINS = [
  'server/records',
  'server/people',
  'server/work',
  'server/time-off',
  'server/planning',
  'server/finance',
  'server/performance',
  'server/integrations',
];

/** Lowest first. Each may import only those before it. */
const SERVER_LAYERS = [
  'server/contract',
  'server/platform',
  ...DOMAINS,
  'server/pages',
  'server/api',
  'workers',
  'cli',
  'bench',
];
const CLIENT_LAYERS = ['lib', 'ui', 'features', 'app'].map((name) => `client/src/${name}`);

const oneWay = (layers) =>
  layers.slice(0, -1).map((target, index) => ({
    target,
    from: layers.slice(index + 1),
    message: 'Imports run one way. See docs/architecture.md.',
  }));

const zones = [
  ...[SERVER_LAYERS, CLIENT_LAYERS].flatMap(oneWay),
  { target: 'client', from: [...SERVER_LAYERS.slice(1), 'migrations'] },
  { target: ['server', 'workers', 'cli', 'migrations'], from: 'client' },
  {
    target: 'migrations',
    from: SERVER_LAYERS,
    message: 'A migration must not change with the code.',
  },
];

const forbid = (group, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
});

export default typescript.config(
  { ignores: ['dist', 'data', 'test-results', '**/*.generated.ts'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { ignoreRestSiblings: true, argsIgnorePattern: '^_' },
      ],
    },
  },
  {
    files: SOURCE,
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [
        createTypeScriptImportResolver({
          project: ['tsconfig.json', 'client/tsconfig.json'],
          noWarnOnMultipleProjects: true,
        }),
      ],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      'import-x/newline-after-import': 'error',
      'import-x/no-duplicates': 'error',
      'import-x/no-extraneous-dependencies': 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones }],
    },
  },
  {
    // Work that grows faster than its input lets one request stall everyone.
    files: SOURCE,
    ignores: ['server/contract/unicode.ts'],
    plugins: { regexp },
    rules: {
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': ['error', { report: 'potential' }],
      'no-restricted-properties': [
        'error',
        { property: 'normalize', message: 'Use server/contract/unicode.ts.' },
      ],
    },
  },
  {
    files: ['{server,workers}/**/*.ts'],
    ignores: ['server/platform/{database,outbox,unit-of-work}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'TemplateElement[value.raw=/\\b(INSERT INTO|DELETE FROM|(?<!FOR |KEY )UPDATE )/]',
          message: 'Write through platform/database/writes.ts, which checks the columns.',
        },
        {
          selector:
            'CallExpression[callee.property.name=/^(insert|update|upsert|save|delete)$/][arguments.0.name=/Entity$/]',
          message: 'Write through platform/database/writes.ts, which refuses unknown columns.',
        },
        {
          selector:
            'CallExpression[callee.object.name=/(MESSAGES|ERRORS|NOTICES)$/] CallExpression[callee.name=/^(t|textOf|format[A-Z].*)$/]',
          message: "This is not in its reader's locale yet. Pass words: `msg`, `asDay`, `asMoney`.",
        },
      ],
    },
  },
  {
    // The rest of the platform speaks to operators, in English.
    files: [
      'client/src/**/*.{ts,tsx}',
      ...[...DOMAINS, 'server/contract', 'server/platform/spreadsheets'].map(
        (folder) => `${folder}/**/*.ts`,
      ),
    ],
    plugins: { weekline: { rules: { 'no-bare-text': noBareText } } },
    rules: { 'weekline/no-bare-text': 'error' },
  },
  {
    files: ['server/contract/**'],
    rules: forbid(
      ['node:*', '@nestjs/*', 'typeorm', 'react'],
      'The contract is shared with the client.',
    ),
  },
  {
    files: DOMAINS.map((domain) => `${domain}/**`),
    rules: forbid(
      ['socket.io', '@socket.io/*', 'bullmq', '@nestjs/bullmq', 'ioredis'],
      'Emit an event instead.',
    ),
  },
  {
    files: ['client/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-imports': [
        'error',
        { name: 'react', importNames: ['lazy'], message: 'Use lib/lazy, which can be preloaded.' },
      ],
    },
  },
  {
    files: ['test/**'],
    languageOptions: { globals: { ...globals.jest, ...globals.browser } },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
);
