import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { textOf } from '../../server/contract/message-text';
import { phrasesByCode } from '../../server/contract/messages';
import { eventTypeOf, factsOf, KIND_NAMES } from '../../server/contract/record-kinds';
import { messageOfLine } from '../../server/records/activity/log-lines';
import { Kind } from '../../server/records/registry/kind';
import { KindRegistry } from '../../server/records/registry/kind-registry';
import { dataOf } from '../support/caller';
import { useStudio } from '../support/studio';

const studio = useStudio();

/** Starts a registry on the app's providers, with that of one kind changed or left out. */
function startWith(name, change) {
  const discovery = studio.app.get(KindRegistry).discovery;
  const providers = discovery.getProviders({ metadataKey: Kind.KEY }).flatMap((provider) => {
    const kind = discovery.getMetadataByDecorator(Kind, provider);
    const instance = kind === name ? change(Object.create(provider.instance)) : provider.instance;
    return [instance ?? []].flat().map((each) => ({ kind, instance: each }));
  });
  const changed = { getProviders: () => providers, getMetadataByDecorator: (_, { kind }) => kind };
  return () => new KindRegistry(changed).onModuleInit();
}

it.each([
  ['no provider', () => undefined, /kind holiday needs a @Kind provider/, 'holiday'],
  [
    'no rule of visibility',
    (kind) => Object.assign(kind, { visibleTo: undefined }),
    /says who may see it/,
    'holiday',
  ],
  [
    'a trash but no way back',
    (kind) => Object.assign(kind, { trash: undefined }),
    /has trash, so its provider needs trash/,
    'blocker',
  ],
  [
    'a trash that cannot restore',
    (kind) => Object.assign(kind, { trash: {} }),
    /needs trash.restore/,
    'step',
  ],
  ['two providers', (kind) => [kind, kind], /has two providers/, 'step'],
  [
    'comments but no columns',
    (kind) => Object.assign(kind, { columns: undefined }),
    /needs columns/,
    'task',
  ],
])('refuses to start with a kind that has %s', (_name, change, message, kind) => {
  expect(startWith(kind, (same) => same)).not.toThrow();
  expect(startWith(kind, change)).toThrow(message);
});

it('shows nobody a notification of a kind that it does not know', async () => {
  for (const type of ['member', 'unheard_of'])
    await studio.sql(
      `INSERT INTO notifications (id, version, created_at, updated_at, member_id, action, entity_type, entity_id,
         message, subject, count, url, details)
       VALUES (gen_random_uuid(), 1, now(), now(), $1, 'UPDATE', $2, $1, '{"code": "notice.updated"}', '"It"', 1, '/',
         '{"data": {"name": "It"}}')`,
      [studio.admin.id, type],
    );
  expect(await dataOf(studio.admin.get('/v1/notifications'))).toMatchObject([
    { entity_type: 'member', content: 'Weekline updated It' },
  ]);
});

it('shows nobody a log line of a kind that it does not know', async () => {
  for (const [index, kind] of ['holiday', 'unheard_of'].entries())
    await studio.sql(
      `INSERT INTO activity_logs (id, event_id, action, entity_type, entity_id, entity_name, created_at)
       VALUES (gen_random_uuid(), $1, $2 || '.created', $2, $3, 'It', now())`,
      [-1 - index, kind, studio.admin.id],
    );
  expect(await dataOf(studio.admin.get('/v1/activity-logs'))).toMatchObject([
    { deed: 'created the holiday' },
  ]);
});

it('has a whole sentence in the log for every event', () => {
  const kinds = studio.app.get(KindRegistry);
  const lacksSentence = (line) => {
    try {
      return !messageOfLine(line, kinds, false);
    } catch {
      return true;
    }
  };
  const lines = KIND_NAMES.flatMap((entity_type) =>
    factsOf(entity_type).events.map((event) => ({
      entity_type,
      action: eventTypeOf(entity_type, event),
    })),
  );
  expect(lines.filter(lacksSentence)).toEqual([]);
});

it("keeps a new table's live rows in the search index, by make_searchable", async () => {
  const indexed = () => studio.sql("SELECT title, words FROM search_entries WHERE kind = 'note'");
  await studio.sql(`CREATE TABLE notes (id uuid, project_id uuid, name text, body text, deleted_at timestamptz);
    CALL make_searchable('notes', 'note', 'r.name', 'r.body', '{name, body}');
    INSERT INTO notes VALUES (gen_random_uuid(), NULL, 'Kế hoạch', 'First')`);
  expect(await indexed()).toEqual([{ title: ' ke hoach ', words: ' ke hoach first ' }]);
  await studio.sql("UPDATE notes SET body = 'Second'");
  expect(await indexed()).toMatchObject([{ words: ' ke hoach second ' }]);
  await studio.sql('UPDATE notes SET deleted_at = now()');
  expect(await indexed()).toEqual([]);
  await studio.sql('UPDATE notes SET deleted_at = NULL');
  expect(await indexed()).toHaveLength(1);
  await studio.sql('DELETE FROM notes');
  expect(await indexed()).toEqual([]);
});

describe('messages', () => {
  it('keep the codes that programs and stored notifications know', () => {
    const released = readFileSync(join(__dirname, 'message-codes.txt'), 'utf8').trim().split('\n');
    expect(released.filter((code) => !phrasesByCode().has(code))).toEqual([]);
  });

  it('are all valid templates, with no argument quoted by an apostrophe', () => {
    const broken = [...phrasesByCode()].filter(([code, { template }]) => {
      const params = Object.fromEntries(
        [...template.matchAll(/\{(\w+)/g)].map(([, name]) => [name, 2]),
      );
      return /[{}]|undefined/.test(textOf({ code, params }));
    });
    expect(broken).toEqual([]);
  });
});
