import fc from 'fast-check';
import { describeApi } from '../../server/platform/http-server/openapi';
import { COLUMNS, RULES } from '../api/permissions/rules';
import { TABLE } from '../api/permissions/table';
import { everyId } from '../live/crawl';
import { answerCheckerOf } from '../support/answers';
import { ADMIN, dataOf, PASSWORD, signIn } from '../support/caller';
import { addCast } from '../support/factories';
import { PNG } from '../support/files';
import { useStudio } from '../support/studio';
import { until } from '../support/until';
import { newWorld } from '../support/world';
import { filesAfter, valuesFor } from './values';

// Each route's valid request from the permission table, with one to three of its parts replaced.

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const TRIES_FOR_A_PART = 15;

const statuses = {};

const studio = useStudio({ RATE_LIMIT_PER_MINUTE: '0', LOG_LEVEL: 'error' });
let document, faultsOf, cast, sharedWorld, ids, settings;
beforeAll(async () => {
  await studio.addWorker();
  document = describeApi(studio.app);
  faultsOf = answerCheckerOf(studio.app);
  settings = await dataOf(studio.admin.get('/v1/settings'));
  cast = await addCast(studio.admin);
  sharedWorld = newWorld(cast);
  for (const kind of Object.getOwnPropertyNames(sharedWorld)) await sharedWorld[kind];
  ids = await everyId(studio);
}, 120_000);

/** Each part of a request that can be replaced, as an arbitrary of edits. */
function editsOf(operation, valid) {
  const { schemas } = document.components;
  const edit = (place: string[], schema) =>
    valuesFor(schema, schemas, ids).map((value) => ({ place, value }));
  const fieldsOf = (schema) =>
    Object.entries(schemas[schema?.$ref?.split('/').at(-1)]?.properties ?? {});
  const body = fieldsOf(operation.requestBody?.content['application/json']?.schema);
  const inItems = fieldsOf(body.find(([name]) => name === 'items')?.[1].items);
  return [
    ...operation.parameters
      .filter((parameter) => parameter.in === 'query')
      .map(({ name, schema }) => edit(['query', name], schema)),
    ...body.map(([name, schema]) => edit(['body', name], schema)),
    ...inItems.map(([name, schema]) => edit(['body', 'items', '0', name], schema)),
    ...(valid.fileField
      ? [filesAfter(valid.file ?? PNG).map((value) => ({ place: ['file'], value }))]
      : []),
  ];
}

function withEdit(whole, [key, ...deeper]: string[], value) {
  const copy = Array.isArray(whole) ? [...whole] : { ...whole };
  return Object.assign(copy, {
    [key]: deeper.length > 0 ? withEdit(copy[key], deeper, value) : value,
  });
}

const inAddress = (query = {}) =>
  new URLSearchParams(
    Object.entries(query).map(([name, value]) => [
      name,
      typeof value === 'string' ? value : String(value),
    ]),
  ).toString();

function send(caller, method, path, { id, query, body, fileField, file = PNG }) {
  const call = caller.send(method, `${path.replace('{id}', id)}?${inAddress(query)}`, body);
  return fileField ? call.attach(fileField, file, 'file') : call;
}

describe(`with the seed ${SEED}`, () => {
  it.each(Object.keys(TABLE))(
    '%s never fails, and answers as documented',
    async (row) => {
      const [method, path] = row.split(/[ ,]/);
      const [rule, prepare = () => ({})] = TABLE[row];
      const role = COLUMNS[Math.max(0, RULES[rule].indexOf(200))].split(' ')[0];
      const isReading = method === 'GET';
      // A write may do anything to the people in it, so they are not those of the other rows.
      const people = path.includes('members') && !isReading ? await addCast(studio.admin) : cast;
      const project = isReading ? undefined : newWorld(people).project;
      const validRequest = () =>
        prepare(isReading ? sharedWorld : newWorld(people, 'PRIVATE', project), people);

      let valid = await validRequest();
      const parts = editsOf(document.paths[path][method.toLowerCase()], valid);
      if (parts.length === 0) return;
      const samples = fc.sample(fc.array(fc.oneof(...parts), { minLength: 1, maxLength: 3 }), {
        seed: SEED,
        numRuns: parts.length * TRIES_FOR_A_PART,
      });
      const { email } = people[role].member;
      const ownSession = () =>
        signIn(studio.url, email === ADMIN.email ? ADMIN : { email, password: PASSWORD });

      const faults = [];
      for (const edits of samples) {
        const request = edits.reduce(
          (whole, { place, value }) => withEdit(whole, place, value),
          valid,
        );
        const answer = await send(
          valid.usesUpSession ? await ownSession() : people[role],
          method,
          path,
          request,
        );
        const found = answer.status >= 500 ? [answer.status] : faultsOf(method, path, answer);
        if (found.length > 0) faults.push(`${found}: ${JSON.stringify(edits).slice(0, 400)}`);
        statuses[answer.status] = (statuses[answer.status] ?? 0) + 1;
        if (answer.status !== 200 || isReading) continue;
        if (path === '/v1/settings') await dataOf(studio.admin.put(path, settings));
        // What was made a moment ago may leave no room for another, and then the old request will do.
        valid = await Promise.resolve(validRequest()).catch(() => valid);
      }
      expect(faults.slice(0, 5)).toEqual([]);
    },
    300_000,
  );

  it('gets past the checks often enough to reach the rules', () => {
    console.info('Answers by status', statuses);
    expect(statuses[200] * 4).toBeGreaterThan(statuses[400]);
    expect(
      [statuses[401] ?? 0, statuses[429] ?? 0].every((count) => count < statuses[200] / 10),
    ).toBe(true);
  });

  it('can read all that those writes have stored', async () => {
    const faults = [];
    const lists = studio.routes().filter((route) => /^GET [^{]*$/.test(route));
    for (const path of lists.map((route) => route.slice('GET '.length))) {
      const answer = await studio.admin.get(path, { limit: 1000 });
      const found = answer.status >= 500 ? [answer.status] : faultsOf('GET', path, answer);
      if (found.length > 0) faults.push(`${path}: ${found}`);
    }
    expect(faults).toEqual([]);
  }, 300_000);

  it('leaves the workers nothing that they cannot do', async () => {
    const owed = () => studio.sql('SELECT consumer, last_error FROM deliveries LIMIT 5');
    await until(async () => expect(await owed()).toEqual([]), 120_000, 500);
  }, 150_000);
});
