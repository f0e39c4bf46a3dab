import { addDocument } from '../support/documents';
import { addGoal, addStaffedProject } from '../support/factories';
import { download, GIF, sendFile, upload, WEBP } from '../support/files';
import { useStudio } from '../support/studio';
import { addBug, addComment, addDeliverable, addTeam, refusalOf } from '../support/work';

const studio = useStudio();
let lead, project;
beforeAll(async () => {
  const team = await addTeam(studio.admin);
  ({ lead } = team);
  project = await addStaffedProject(team);
});

it.each([
  ['image/webp', WEBP],
  ['image/gif', GIF],
])('shows %s wherever it is attached, whatever its name', async (type, bytes) => {
  const file = await upload(lead, bytes, 'page.html');
  const { url } = file;
  const shown = { type: 'IMAGE', url, metadata: { type } };
  expect(file).toMatchObject(shown);
  expect((await download(lead, file).expect(200)).headers).toMatchObject({
    'content-type': type,
    'content-disposition': expect.stringMatching(/^inline/),
    'x-content-type-options': 'nosniff',
  });

  // 0.1.0 stored the same type, and called it a FILE.
  for (const sent of ['IMAGE', 'FILE']) {
    const comment = await addComment(lead, project, { attachments: [{ url, type: sent }] });
    expect(comment.attachments).toMatchObject([shown]);
  }
  expect((await addBug(lead, project, { image_links: [url] })).image_links).toEqual([url]);
  expect((await addDeliverable(lead, await addGoal(lead, project), url)).file).toMatchObject(shown);
  expect((await addDocument(lead, project, { type: 'FILE', url })).file).toMatchObject(shown);

  const onlyThree = 'File type not supported. Only support PNG, JPG, JPEG';
  expect(await refusalOf(sendFile(lead, bytes).query({ type: 'IMAGE' }))).toBe(onlyThree);
  expect(await refusalOf(lead.put(`/v1/members/${lead.id}`, { avatar: url }))).toBe(onlyThree);
  await sendFile(lead, bytes).query({ type: 'ANY_IMAGE' }).expect(200);
});

it('downloads what is only named like one', async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg"/>';
  for (const name of ['picture.gif', 'picture.webp']) {
    const file = await upload(lead, svg, name);
    expect(file.type).toBe('FILE');
    expect((await download(lead, file)).headers['content-disposition']).toMatch(/^attachment/);
    await sendFile(lead, svg, name).query({ type: 'ANY_IMAGE' }).expect(400);
  }
});
