import { excerptAround } from '../../server/contract/search';
import { hasWords } from '../../server/contract/word-matching';
import { dataOf } from '../support/caller';
import { addDocument, DOCUMENTS } from '../support/documents';
import {
  addGoal,
  addPerson,
  addProject,
  addStaffedProject,
  addSubtask,
  addTask,
  addTasks,
  editProject,
  editTask,
  numbered,
  paragraphs,
  TASKS,
} from '../support/factories';
import { useStudio } from '../support/studio';
import { restore } from '../support/trash';
import {
  addBlocker,
  addBug,
  addComment,
  addTeam,
  COMMENTS,
  convertToBug,
  edit,
  idsOf,
  refusalOf,
  remove,
} from '../support/work';

const studio = useStudio();
let team, lead, project, goal;
beforeAll(async () => ({ lead } = team = await addTeam(studio.admin)));
beforeEach(async () => {
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project);
});

const search = (by, q, more = {}) => dataOf(by.get('/v1/search', { q, ...more }));
const idsFound = async (by, q, more?) => idsOf(await search(by, q, more));
const kindsFound = async (by, q) => (await search(by, q)).map(({ kind }) => kind).sort();

it('finds each kind of record, with the page that shows it', async () => {
  const name = 'Quokka';
  const task = await addTask(lead, goal, { name });
  const board = `/project-management/${project.id}`;
  const made = [
    ['task', task, `${board}/task/{id}`],
    ['task', await addSubtask(lead, task, { name }), `${board}/task/{id}`],
    ['bug', await addBug(lead, project, { title: name }), `${board}/bug/{id}`],
    ['goal', await addGoal(lead, project, { name }), `${board}/goal/{id}`],
    ['blocker', await addBlocker(lead, project, { name }), `${board}/blocker/{id}`],
    ['document', await addDocument(lead, project, { title: name }), `${board}/document/{id}`],
    ['document', await addDocument(lead, null, { title: name }), '/global-documents/{id}'],
    [
      'comment',
      await addComment(lead, task, { content: name }),
      `${board}/task/${task.id}?comment={id}`,
    ],
    [
      'comment',
      await addComment(lead, project, { content: name }),
      `${board}?t=discussion&comment={id}`,
    ],
    ['project', await addProject(lead, { name }), '/project-management/{id}'],
    ['member', await addPerson(studio.admin, { name }), '/members/{id}'],
  ];
  const hits = await search(lead, 'quokka');
  expect(hits).toHaveLength(made.length);
  for (const [kind, { id }, url] of made)
    expect(hits).toContainEqual(
      expect.objectContaining({ kind, id, title: name, url: url.replace('{id}', id) }),
    );
  expect(await search(lead, 'quokka', { kinds: 'bug,goal' })).toHaveLength(2);
  expect(await search(lead, 'quokka', { project_id: project.id })).toHaveLength(8);
});

it('ignores case, accents, punctuation and the order of words', async () => {
  const task = await addTask(lead, goal, { name: 'Sửa lỗi đăng nhập (iPhone)' });
  const matching = [
    'sua loi dang nhap',
    'SỬA LỖI ĐĂNG NHẬP',
    'nhập'.normalize('NFD'),
    ' nhap,  sua! ',
    'phone đă',
  ];
  for (const typed of matching) {
    expect([typed, await idsFound(lead, typed)]).toEqual([typed, [task.id]]);
    expect(hasWords(task.name, typed)).toBe(true);
  }
  for (const typed of [
    'sua loi dang xuat',
    'nhap ua',
    '%',
    '_',
    '\\',
    "' OR 1=1 --",
    ' ',
    undefined,
  ])
    expect([typed, await idsFound(lead, typed)]).toEqual([typed, []]);
});

it('finds words in other scripts, also those that have no spaces', async () => {
  const russian = await addTask(lead, goal, { name: 'Ошибка Входа' });
  expect(await idsFound(lead, 'ошибка ВХОДА')).toEqual([russian.id]);
  const task = await addTask(lead, goal, { name: 'ログイン画面を修正する' });
  expect(await idsFound(lead, '画面')).toEqual([task.id]);
});

it('matches members and projects in their lists as it does in search', async () => {
  const person = await addPerson(studio.admin, { name: 'Đặng Thị Hằng' });
  const named = await addProject(lead, { name: 'Ứng dụng giao hàng' });
  const listed = async (path, name) => idsOf(await dataOf(lead.get(path, { name })));
  expect(await listed('/v1/members/options', 'hang dang')).toEqual([person.id]);
  expect(await listed('/v1/projects/options', 'GIAO ung')).toEqual([named.id]);
  expect(await idsFound(lead, 'hang dang thi')).toEqual([person.id]);
  expect(await listed('/v1/projects/options', '%')).toEqual([]);
});

it('finds a task or a bug by its code, first, and follows a new prefix', async () => {
  const [task, bug] = [await addTask(lead, goal), await addBug(lead, project)];
  const mention = await addTask(lead, goal, { name: `After ${task.prefix_code}` });
  expect(await idsFound(lead, task.prefix_code)).toEqual([task.id, mention.id]);
  await editProject(lead, project, { prefix: 'WOMBAT' });
  for (const typed of ['WOMBAT-2', 'wombat 2', 'wombat2', '#Wombat-2'])
    expect(await search(lead, typed)).toMatchObject([{ id: bug.id, prefix_code: 'WOMBAT-2' }]);
  expect(await search(lead, 'WOMBAT-999999999')).toEqual([]);
});

it('reads every block of a description, and none of its markup', async () => {
  const blocks = [
    {
      type: 'paragraph',
      data: { text: 'Al<b>paca</b>&nbsp;<a href="https://lab.test">R&amp;D</a>' },
    },
    {
      type: 'list',
      data: { style: 'unordered', items: [{ content: 'Bison', items: [{ content: 'Coati' }] }] },
    },
    { type: 'table', data: { content: [['Dingo', 'Ermine']] } },
    { type: 'code', data: { code: '<fennec />' } },
  ];
  const task = await addTask(lead, goal, { description: JSON.stringify({ blocks }) });
  expect(await search(lead, 'alpaca bison coati dingo ermine fennec')).toMatchObject([
    { id: task.id, excerpt: expect.stringContaining('Alpaca R&D') },
  ]);
  for (const markup of ['paragraph', 'unordered', 'nbsp', 'amp', 'href'])
    expect(await idsFound(lead, `alpaca ${markup}`)).toEqual([]);
});

it('quotes the part of a long text that matches', () => {
  const text = `${numbered(40, 'filler').join(' ')} sửa lỗi here`;
  expect(excerptAround(text, 'loi')).toBe('…39 filler 40 sửa lỗi here');
});

it('puts whole titles before other titles, and those before texts, however old', async () => {
  const inText = await addTask(lead, goal, { description: paragraphs('A gecko') });
  const whole = await addTask(lead, goal, { name: 'Gecko' });
  const old = await addTask(lead, goal, { name: 'Old gecko' });
  await studio.sql(
    `INSERT INTO search_entries
     SELECT gen_random_uuid(), 'task', NULL, ' filler ', ' filler ' FROM generate_series(1, 2000)`,
  );
  const comment = await addComment(lead, goal, { content: 'Geckos' });
  const recent = await addTasks(lead, goal, numbered(3, 'Gecko'));
  const expected = idsOf([whole, ...recent.toReversed(), old, comment, inText]);
  expect(await idsFound(lead, 'gecko')).toEqual(expected);

  const { body } = await lead.get('/v1/search', { q: 'gecko', offset: 2, limit: 3 });
  expect([idsOf(body.data), body.total]).toEqual([expected.slice(2, 5), 6]);
});

it('follows edits, conversions, deletions and restores at once', async () => {
  const task = await addTask(lead, goal, { name: 'Heron' });
  const comment = await addComment(lead, task, { content: 'Ibis' });
  await editTask(lead, task, { name: 'Jackal' });
  await edit(lead, COMMENTS, comment, { content: 'Jackal too' });
  expect([await search(lead, 'heron'), await search(lead, 'ibis')]).toEqual([[], []]);
  await remove(lead, TASKS, task);
  expect(await search(lead, 'jackal')).toEqual([]);
  await restore(lead, task);
  await convertToBug(lead, task);
  expect(await kindsFound(lead, 'jackal')).toEqual(['bug', 'comment']);
  await remove(lead, COMMENTS, comment);
  expect(await kindsFound(lead, 'jackal')).toEqual(['bug']);
});

it('gives each person only what they may see, and counts no more', async () => {
  const { client, freelancer, member } = team;
  const [name, title, content] = Array(3).fill('Kinkajou');
  const task = await addTask(lead, goal, { name });
  const bug = await addBug(lead, project, { title });
  const shared = await addDocument(lead, project, { title, is_shared: true });
  const forClients = [task, bug, shared, await addComment(lead, task, { content })];
  const forTheTeam = [
    await addComment(lead, bug, { content }),
    await addComment(lead, task, { content, is_internal: true }),
    await addDocument(lead, project, { title }),
  ];
  const forStaff = [
    await addDocument(lead, null, { title }),
    await addProject(lead, { name }),
    await addPerson(studio.admin, { name }),
  ];
  const secret = await addProject(lead, { name, visibility: 'PRIVATE' });
  const secretTask = await addTask(lead, await addGoal(lead, secret), { name });

  const expectFound = async (by, records) => {
    const { body } = await by.get('/v1/search', { q: name });
    expect([idsOf(body.data).sort(), body.total]).toEqual([idsOf(records).sort(), records.length]);
  };
  await expectFound(client, forClients);
  await expectFound(freelancer, [...forClients, ...forTheTeam]);
  await expectFound(member, [...forClients, ...forTheTeam, ...forStaff]);
  await expectFound(lead, [...forClients, ...forTheTeam, ...forStaff, secret, secretTask]);
  expect(await search(member, secretTask.prefix_code)).toEqual([]);

  await edit(lead, DOCUMENTS, shared, { is_shared: false });
  await editProject(lead, project, { freelancer_ids: [] });
  await expectFound(
    client,
    forClients.filter((each) => each !== shared),
  );
  await expectFound(freelancer, []);
});

it("lets a Client find their project's people by name, and never by address", async () => {
  const person = await addPerson(studio.admin, { name: 'Lemur', email: 'marmot@test.example' });
  await editProject(lead, project, { member_ids: [person.id] });
  await addComment(lead, goal, { content: 'Numbat for @marmot@test.example' });
  expect(await search(team.client, 'lemur')).toMatchObject([
    { id: person.id, url: `/project-management/${project.id}?t=information`, excerpt: null },
  ]);
  expect(await search(team.client, 'numbat')).toMatchObject([{ title: 'Numbat for @Lemur' }]);
  expect(await search(team.client, 'marmot')).toEqual([]);
  expect(await idsFound(team.freelancer, 'marmot')).toEqual([person.id]);
});

it('finds a visible comment under any number of hidden ones', async () => {
  const visible = await addComment(lead, goal, { content: 'Okapi' });
  await studio.sql(
    `INSERT INTO comments (id, version, created_at, updated_at, created_by, project_id, entity_type, entity_id, content, is_internal)
     SELECT gen_random_uuid(), 1, now(), now(), $1, $2, 'GOAL', $3, 'Okapi', true FROM generate_series(1, 600)`,
    [lead.id, project.id, goal.id],
  );
  expect(await idsFound(team.client, 'okapi')).toEqual([visible.id]);
});

it('names its limits', async () => {
  expect(await refusalOf(lead.get('/v1/search', { q: 'a'.repeat(201) }))).toMatch(/at most 200/);
  expect(await refusalOf(lead.get('/v1/search', { q: 'a', offset: 1000 }))).toMatch(/at most 1000/);
});
