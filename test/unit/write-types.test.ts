import { join } from 'node:path';
import ts from 'typescript';

const SERVER = join(__dirname, '../../server');
const FILE = join(SERVER, 'example.ts');

const SET_UP = `
  import { updateRecord } from './platform/database/rows';
  import { deleteFrom, insertMany, insertOne, update, updateEach } from './platform/database/writes';
  import { TribeEntity } from './people/tribes/tribe.entity';
  declare const work: Parameters<typeof updateRecord>[0];
  declare const tribe: TribeEntity;
  declare const input: { name: string; nmae?: string };`;

const RIGHT = [
  "insertOne(work, TribeEntity, { ...tribe, name: 'a' })",
  "insertMany(work, TribeEntity, [tribe], { onConflict: { on: ['id'], update: ['name'] } })",
  "update(work, TribeEntity, { id: ['a', 'b'] }, { name: 'a' }, { returning: ['slug'] })",
  "updateEach(work, TribeEntity, [{ id: 'a', name: 'a' }])",
  "updateRecord(work, TribeEntity, 'a', { name: 'a' })",
  "deleteFrom(work, TribeEntity, { slug: 'a' })",
];

const WRONG = [
  "insertOne(work, TribeEntity, { ...tribe, nmae: 'a' })",
  "insertOne(work, TribeEntity, { id: 'a' })",
  'insertMany(work, TribeEntity, [{ ...tribe, ...input }])',
  "insertMany(work, TribeEntity, [tribe], { onConflict: { on: ['id'], update: ['nmae'] } })",
  "update(work, TribeEntity, { id: 'a' }, input)",
  "update(work, TribeEntity, { id: 'a' }, { name: 1 })",
  "update(work, TribeEntity, { di: 'a' }, { name: 'a' })",
  "updateEach(work, TribeEntity, [{ id: 'a', ...input }])",
  "updateRecord(work, TribeEntity, 'a', input)",
  "deleteFrom(work, TribeEntity, { nmae: 'a' })",
  'deleteFrom(work, TribeEntity, input)',
  "update(work, TribeEntity, input, { name: 'a' })",
  'updateEach(work, TribeEntity, [tribe], input)',
  "insertOne(work, TribeEntity, tribe, { onConflict: { on: ['id'], update: input } })",
];

it('fails the compiler on a misspelt, missing or mistyped column in a write', () => {
  const lines = [...SET_UP.split('\n'), ...RIGHT, ...WRONG];
  const { config } = ts.readConfigFile(join(SERVER, '../tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, join(SERVER, '..'));
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (path === FILE ? lines.join('\n') : ts.sys.readFile(path));
  const program = ts.createProgram([FILE], options, host);

  const source = program.getSourceFile(FILE);
  const refused = program
    .getSemanticDiagnostics(source)
    .map(({ start }) => lines[source.getLineAndCharacterOfPosition(start).line]);
  expect([...new Set(refused)]).toEqual(WRONG);
});
