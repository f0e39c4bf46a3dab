import { randomBytes } from 'node:crypto';
import contentDisposition from 'content-disposition';
import { FileRemover } from '../../server/records/files/file-remover';
import { Config } from '../../server/platform/config/config';
import { FileStorage } from '../../server/platform/storage/file-storage';
import { Caller, PASSWORD } from '../support/caller';
import {
  addGoal,
  addPerson,
  addStaffedProject,
  addTask,
  GOALS,
  paragraphs,
  TASKS,
} from '../support/factories';
import {
  download,
  isoMedia,
  JPEG,
  MP4,
  PDF,
  PNG,
  sendFile,
  upload,
  WEBM,
  withImage,
} from '../support/files';
import { useStudio } from '../support/studio';
import {
  addBlocker,
  addBug,
  addComment,
  addDeliverable,
  addTeam,
  BLOCKERS,
  bugFields,
  BUGS,
  commentFields,
  COMMENTS,
  edit,
  refusalOf,
} from '../support/work';

const studio = useStudio();
let team, lead, member, client, project, goal;
beforeAll(async () => {
  team = await addTeam(studio.admin);
  ({ lead, member, client } = team);
});
beforeEach(async () => {
  project = await addStaffedProject(team);
  goal = await addGoal(lead, project);
});

const statusesOf = (file, ...people) =>
  Promise.all(people.map(async (by) => (await download(by, file)).status));

it('answers each of the three calls with the addresses', async () => {
  const { body: one } = await sendFile(member).expect(200);
  expect(one).toEqual({
    url: one.data.url,
    data: {
      type: 'IMAGE',
      url: one.url,
      metadata: { name: 'picture.png', type: 'image/png', size: PNG.length },
    },
  });
  for (const version of ['v1', 'v2']) {
    const { body } = await member
      .post(`/${version}/files/multiple-upload`)
      .attach('files', JPEG, 'a.jpg')
      .attach('files', PDF, 'b.pdf')
      .expect(200);
    expect(body.data).toMatchObject([
      { type: 'IMAGE', url: body.urls[0] },
      { type: 'FILE', url: body.urls[1] },
    ]);
  }
});

it.each([
  ['Hóa đơn tháng 3.pdf', PDF],
  ['Hóa đơn tháng 4.pdf'.normalize('NFD'), PDF],
  ['50% "off"; a,b.txt', Buffer.from('Short')],
  ['empty.txt', Buffer.alloc(0)],
  ['one part.bin', randomBytes(5 * 1024 * 1024)],
  ['three parts.bin', randomBytes(11 * 1024 * 1024)],
])('gives back the name and the bytes of %s', async (name, bytes) => {
  const file = await upload(member, bytes, name);
  const { headers, body } = await download(member, file).expect(200);
  expect(file.metadata).toMatchObject({ name: name.normalize(), size: bytes.length });
  expect(contentDisposition.parse(headers['content-disposition']).parameters.filename).toBe(
    name.normalize(),
  );
  expect(bytes.equals(body)).toBe(true);
});

it.each([
  ['a PNG', 'image/png', 'inline', PNG],
  ['a JPEG', 'image/jpeg', 'inline', JPEG],
  ['an MP4', 'video/mp4', 'inline', MP4],
  ['a MOV', 'video/quicktime', 'inline', isoMedia('qt  ')],
  ['a WebM', 'video/webm', 'inline', WEBM],
  ['a PDF', 'application/pdf', 'attachment', PDF],
  ['a HEIC photo', 'application/octet-stream', 'attachment', isoMedia('heic')],
  ['an M4A sound', 'application/octet-stream', 'attachment', isoMedia('M4A ')],
  ['text', 'application/octet-stream', 'attachment', 'Bug free since Monday'],
  ['HTML', 'application/octet-stream', 'attachment', '<!DOCTYPE html><script>alert(1)</script>'],
  ['SVG', 'application/octet-stream', 'attachment', '<svg onload="alert(1)"/>'],
])('sends %s named as a PNG as %s, %s', async (_, type, disposition, bytes) => {
  const { headers } = await download(member, await upload(member, bytes, 'picture.png'));
  expect(headers).toMatchObject({
    'content-type': type,
    'content-disposition': expect.stringMatching(`^${disposition}`),
    'x-content-type-options': 'nosniff',
  });
});

it('serves ranges', async () => {
  const file = await upload(member, MP4, 'clip.mp4');
  const inRange = (range) => download(member, file).set('Range', `bytes=${range}`);
  for (const [range, start, end] of [
    ['0-0', 0, 0],
    ['4-11', 4, 11],
    ['60-', 60, 63],
    ['-2', 62, 63],
    ['8-999', 8, 63],
  ]) {
    const { body } = await inRange(range)
      .expect(206)
      .expect('Content-Range', `bytes ${start}-${end}/64`);
    expect(body.equals(MP4.subarray(start, end + 1))).toBe(true);
  }
  expect((await inRange('-99999').expect(200)).body.equals(MP4)).toBe(true);
  await inRange('64-').expect(416).expect('Content-Range', 'bytes */64');
});

it('checks permission also for a copy that the browser has kept', async () => {
  const file = await upload(member);
  const { etag } = (await download(member, file)).headers;
  await download(member, file).set('If-None-Match', etag).expect(304);
  await download(lead, file).set('If-None-Match', etag).expect(404);
});

it('gives a cookie that only reads files, until the sign-out', async () => {
  const { visitor } = studio;
  const file = await upload(member);
  const { headers, body } = await visitor.post('/v1/auth/sign-in', {
    email: member.member.email,
    password: PASSWORD,
  });
  const [cookie, ...attributes] = headers['set-cookie'][0].split('; ');
  expect(attributes).toEqual(
    expect.arrayContaining(['HttpOnly', 'SameSite=Lax', 'Path=/v1/files']),
  );

  await download(visitor, file).set('Cookie', cookie).expect(200);
  await sendFile(visitor).set('Cookie', cookie).expect(401);
  await visitor.get('/v1/members/me').set('Cookie', cookie).expect(401);
  await new Caller(studio.url, cookie.split('=')[1]).get('/v1/members/me').expect(401);
  await new Caller(studio.url, body.data.token).post('/v1/auth/sign-out').expect(200);
  await download(visitor, file).set('Cookie', cookie).expect(401);
});

it("keeps a file its uploader's until a record links it, which needs the right to read it", async () => {
  const file = await upload(member);
  const attaching = commentFields(goal, { attachments: [file] });
  expect(await statusesOf(file, member, studio.admin)).toEqual([200, 404]);
  await lead.post(COMMENTS, attaching).expect(400);

  await member.post(COMMENTS, { ...attaching, is_internal: true }).expect(200);
  expect(await statusesOf(file, lead, client)).toEqual([200, 404]);
  await client.post(COMMENTS, attaching).expect(400);
  await client.put(`/v1/members/${client.id}`, { avatar: file.url }).expect(400);
  for (const fields of [
    { image_links: [file.url] },
    { record_link: file.url },
    { description: paragraphs(`<a href="${file.url}">Mine</a>`) },
  ]) {
    await client.post(BUGS, await bugFields(client, project, fields)).expect(400);
  }
});

it('shows clients an image for as long as the description does, and the team in its history too', async () => {
  for (const [path, add] of [
    [TASKS, (fields) => addTask(lead, goal, fields)],
    [GOALS, (fields) => addGoal(lead, project, fields)],
    [BUGS, (fields) => addBug(lead, project, fields)],
    [BLOCKERS, (fields) => addBlocker(lead, project, fields)],
  ]) {
    const [first, second] = [await upload(lead), await upload(member)];
    const record = await add({ description: withImage(first) });
    await download(client, first).expect(200);
    await edit(member, path, record, { description: withImage(second) });
    await download(client, first).expect(404);
    await download(client, second).expect(200);

    await download(member, first).expect(200);
    await client.post(COMMENTS, commentFields(goal, { attachments: [first] })).expect(400);
    await edit(member, path, record, { description: withImage(first) });
    await download(client, first).expect(200);
  }
});

it("takes an address on another host for a link, and one on the studio's for an upload", async () => {
  const file = await upload(lead);
  const elsewhere = `https://staging.shop.example/v1/files/${crypto.randomUUID()}`;
  const here = studio.app.get(Config).publicUrl + file.url;
  expect(
    await addBug(lead, project, { record_link: elsewhere, image_links: [elsewhere, here] }),
  ).toMatchObject({ record_link: elsewhere, image_links: [elsewhere, file.url] });
  await download(client, file).expect(200);
  expect(await addDeliverable(lead, goal, elsewhere)).toMatchObject({
    type: 'LINK',
    value: elsewhere,
  });
  expect(await addDeliverable(lead, goal, here)).toMatchObject({ type: 'FILE', value: file.url });
});

it('shows avatars and logos, which must be images, to those who know their owners', async () => {
  const stranger = await addPerson(studio.admin, { permissions: ['Client'] });
  for (const [path, record, field] of [
    ['/v1/members', lead, 'avatar'],
    ['/v1/projects', project, 'logo'],
  ]) {
    const internal = await upload(member);
    await addComment(member, goal, { is_internal: true, attachments: [internal] });
    expect(await refusalOf(lead.put(`${path}/${record.id}`, { [field]: internal.url }))).toMatch(
      /uploaded yourself/,
    );

    const [picture, fake] = [await upload(lead), await upload(lead, '<svg/>')];
    expect(await refusalOf(lead.put(`${path}/${record.id}`, { [field]: fake.url }))).toMatch(
      /Only support PNG/,
    );
    expect((await edit(lead, path, record, { [field]: picture.url }))[field]).toBe(picture.url);
    expect(await statusesOf(picture, member, client, stranger)).toEqual([200, 200, 404]);
    await edit(lead, path, record, { [field]: null });
    await download(member, picture).expect(404);
  }
});

it('removes files that have had no link for seven days', async () => {
  const DAY_MS = 24 * 60 * 60 * 1000;
  const start = Date.now();
  const sweepOn = (day) => {
    studio.setClock(start + day * DAY_MS);
    return studio.app.get(FileRemover).removeUnlinked();
  };
  const files = [await upload(lead), await upload(lead), await upload(lead)];
  const [unused, linked, dropped] = files;
  const statuses = async () =>
    (await Promise.all(files.map((file) => statusesOf(file, lead)))).flat();
  const comment = await addComment(lead, goal, { attachments: [linked, dropped] });
  const earlier = await upload(lead);
  await edit(lead, GOALS, goal, { description: withImage(earlier) });
  await edit(lead, GOALS, goal, { description: 'No picture' });

  await sweepOn(6.9);
  expect(await statuses()).toEqual([200, 200, 200]);
  await edit(lead, COMMENTS, comment, { attachments: [linked] });
  await sweepOn(7.1);
  expect(await statuses()).toEqual([404, 200, 200]);
  await sweepOn(14);
  expect(await statuses()).toEqual([404, 200, 404]);
  await edit(member, GOALS, goal, { description: withImage(earlier) });
  await expect(
    studio.app.get(FileStorage).read(unused.url.split('/').at(-1)),
  ).rejects.toMatchObject({ code: expect.stringMatching(/NoSuchKey|ENOENT/) });
});
