import { dataOf } from '../support/caller';
import { addDocument, DOCUMENTS, restoreVersion, versionsOf } from '../support/documents';
import { addStaffedProject, editProject } from '../support/factories';
import { download, PDF, upload, withImage } from '../support/files';
import { useStudio } from '../support/studio';
import { addTeam, edit, refusalOf, remove } from '../support/work';

const studio = useStudio();
let team, lead, member, freelancer, client, project;

beforeAll(async () => {
  team = await addTeam(studio.admin);
  ({ lead, member, freelancer, client } = team);
});

beforeEach(async () => {
  project = await addStaffedProject(team);
});

const put = (by, { id }, fields) => by.put(`${DOCUMENTS}/${id}`, fields);
const titlesFor = async (by, query) =>
  (await dataOf(by.get(DOCUMENTS, query))).map(({ title }) => title);

it('is a text, a link or a file, and stays so', async () => {
  const { url } = await upload(lead, PDF, 'Hợp đồng.pdf');
  const link = await addDocument(lead, project, { url: 'example.com/spec' });

  expect(await addDocument(lead, project, { content: 'Plain' })).toMatchObject({
    type: 'TEXT',
    url: null,
  });
  expect(link).toMatchObject({ type: 'LINK', url: 'https://example.com/spec', file: null });
  expect(await addDocument(lead, project, { url })).toMatchObject({
    type: 'FILE',
    file: { metadata: { name: 'Hợp đồng.pdf' } },
  });
  expect(await refusalOf(put(lead, link, { type: 'TEXT', url: null }))).toMatch(
    /cannot change its type/,
  );
  expect(await refusalOf(put(lead, link, { project_id: null }))).toMatch(/cannot move/);
  expect(await refusalOf(put(lead, link, { url: null }))).toBe('Link is required');
});

it.each([
  [{ title: '' }, 'Title is required'],
  [{ title: 'x'.repeat(151) }, 'Title must be at most 150 characters'],
  [{ url: 'javascript:alert(1)' }, 'Link is invalid'],
  [{ type: 'FILE', url: 'https://example.com' }, 'No file was selected'],
  [{ type: 'TEXT', url: 'https://example.com' }, 'A text document has no link or file'],
  [{ url: `/v1/files/${crypto.randomUUID()}` }, 'There is no such file. Upload it again.'],
  [{ is_shared: true }, "Only a project's documents can be shared with clients"],
])('says what is wrong with document %#', async (fields, message) => {
  expect(await refusalOf(lead.post(DOCUMENTS, { title: 'Document', ...fields }))).toBe(message);
});

it('lists pinned ones first, then the latest edited, and finds by title', async () => {
  const [first, second] = [
    await addDocument(lead, project, { title: 'Hướng dẫn' }),
    await addDocument(lead, project, { title: 'Second' }),
  ];
  await addDocument(lead, project, { title: 'Third' });
  await edit(member, DOCUMENTS, first, { is_pinned: true });
  await edit(member, DOCUMENTS, second, { content: 'More' });

  expect(await titlesFor(lead, { project_id: project.id })).toEqual([
    'Hướng dẫn',
    'Second',
    'Third',
  ]);
  expect(await titlesFor(lead, { project_id: project.id, title: 'huong dan' })).toEqual([
    'Hướng dẫn',
  ]);
});

it('keeps global documents, and their files, to the staff', async () => {
  const file = await upload(lead, PDF);
  await addDocument(lead, null, { title: 'Handbook', url: file.url });

  expect(await titlesFor(member, { is_global: true })).toEqual(['Handbook']);
  await download(member, file).expect(200);
  for (const outsider of [freelancer, client]) {
    expect(await titlesFor(outsider, { title: 'Handbook' })).toEqual([]);
    await download(outsider, file).expect(404);
  }
});

it('shows a Client the latest version of what is shared, and nothing once it is taken back', async () => {
  const [draft, final] = [await upload(lead), await upload(lead)];
  const document = await addDocument(lead, project, { content: withImage(draft) });
  await edit(lead, DOCUMENTS, document, { content: withImage(final) });
  const reach = async () => [
    (await titlesFor(client, { project_id: project.id })).length,
    (await download(client, draft)).status,
    (await download(client, final)).status,
  ];

  expect(await reach()).toEqual([0, 404, 404]);
  await edit(member, DOCUMENTS, document, { is_shared: true });
  expect(await reach()).toEqual([1, 404, 200]);
  await edit(member, DOCUMENTS, document, { is_shared: false });
  expect(await reach()).toEqual([0, 404, 404]);
});

it('restores a version as a new one, with its file', async () => {
  const [old, replacement] = [
    await upload(lead, PDF, 'old.pdf'),
    await upload(member, PDF, 'new.pdf'),
  ];
  const document = await addDocument(lead, project, { title: 'Old', url: old.url });
  await edit(member, DOCUMENTS, document, { title: 'New', url: replacement.url });
  await edit(member, DOCUMENTS, document, { is_pinned: true, is_shared: true });
  await download(freelancer, old).expect(200);

  await restoreVersion(freelancer, document, 1, { revision: 1 }).expect(409);
  await restoreVersion(freelancer, document, 3).expect(400);
  expect(await dataOf(restoreVersion(freelancer, document, 1, { revision: 2 }))).toMatchObject({
    title: 'Old',
    url: old.url,
    revision: 3,
    is_pinned: true,
  });
  expect(await versionsOf(lead, document)).toMatchObject([
    { revision: 3, restored_from: 1, created_by: { id: freelancer.id } },
    { revision: 2, title: 'New', file: { metadata: { name: 'new.pdf' } } },
    { revision: 1, title: 'Old' },
  ]);
  await download(lead, replacement).expect(200);

  await remove(lead, DOCUMENTS, document);
  for (const file of [old, replacement]) await download(lead, file).expect(404);
});

it.each([
  ["a project's", () => project],
  ['a global', () => null],
])('saves one of two edits to %s text, and shows it to the other', async (_, place) => {
  const document = await addDocument(lead, place(), { content: 'Start' });
  const expected = { content: document.content };
  const answers = await Promise.all(
    [lead, studio.admin].map((by) => put(by, document, { content: by.id, expected })),
  );
  const [saved, refused] = answers.sort((a, b) => a.status - b.status);

  expect([saved.status, refused.status]).toEqual([200, 409]);
  expect(refused.body.data.content).toBe(saved.body.data.content);
  expect(await versionsOf(lead, document)).toHaveLength(2);
});

it('makes no version of a document that is sent back whole, and none in a closed project', async () => {
  const document = await addDocument(lead, project, { content: 'Text' });
  expect(await edit(member, DOCUMENTS, document, document)).toEqual(document);
  await editProject(lead, project, { status: 'CLOSE' });
  await put(lead, document, { title: 'Late' }).expect(409);
});
