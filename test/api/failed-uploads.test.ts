import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { LIMITS } from '../../server/contract/limits';
import { cableTo } from '../support/cable';
import { dataOf } from '../support/caller';
import { services } from '../support/database';
import { numbered } from '../support/factories';
import { download, JPEG, PDF, PNG, sendFile, UPLOAD, upload } from '../support/files';
import { useStudio } from '../support/studio';
import { until } from '../support/until';
import { refusalOf } from '../support/work';

const studio = useStudio();
const MEGABYTE = Buffer.alloc(1024 * 1024, 'a');
const FORM_START =
  '--edge\r\nContent-Disposition: form-data; name="file"; filename="a.bin"\r\n\r\n';
const FORM_END = '\r\n--edge--\r\n';
const MANY = '/v2/files/multiple-upload';

// A row is made before a file's bytes are stored, and removed only after them.
const files = () => studio.sql('SELECT id FROM files');
beforeEach(() => studio.sql('DELETE FROM files'));

/** A form whose body the test writes. Without a length it is sent in chunks. */
function openForm(headers = {}) {
  const form = request(studio.url + UPLOAD, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${studio.admin.token}`,
      'content-type': 'multipart/form-data; boundary=edge',
      ...headers,
    },
  });
  form.on('error', () => undefined).write(FORM_START);
  return form;
}

async function answerTo(form) {
  const [response] = await once(form, 'response');
  const answer = await json(response);
  form.destroy();
  return answer;
}

it('says why it refuses a form, and keeps none of its files', async () => {
  const { admin } = studio;
  expect(await refusalOf(admin.post(UPLOAD, {}))).toBe('No file was selected');
  expect(await refusalOf(admin.post(UPLOAD).field('name', 'value'))).toBe('No file was selected');
  expect(await refusalOf(sendFile(admin).attach('file', PNG, 'b.png'))).toMatch(/one file/);
  expect(await refusalOf(sendFile(admin, PNG, 'n'.repeat(256)))).toMatch(/at most 255/);
  const mixed = admin
    .post(`${MANY}?type=IMAGE`)
    .attach('files', PNG, 'a.png')
    .attach('files', PDF, 'b.png');
  expect(await refusalOf(mixed)).toBe('File type not supported. Only support PNG, JPG, JPEG');
  const crowd = numbered(11).reduce(
    (call, name) => call.attach('files', PNG, name),
    admin.post(MANY),
  );
  expect(await refusalOf(crowd)).toMatch(/at most 10 files/);
  expect(await files()).toEqual([]);
});

it('refuses a file over 100 MB by its announced length, or else as it arrives', async () => {
  const refusal = {
    statusCode: 413,
    code: 'file.tooLarge',
    params: { megabytes: 100 },
    message: 'A file must be at most 100 MB',
  };
  expect(await answerTo(openForm({ 'content-length': LIMITS.fileBytes * 2 }))).toEqual(refusal);

  const chunked = openForm();
  for (let sent = 0; sent < LIMITS.fileBytes; sent += MEGABYTE.length) chunked.write(MEGABYTE);
  expect(await answerTo(chunked.end(`!${FORM_END}`))).toEqual(refusal);
  expect(await files()).toEqual([]);
});

it.each([1, 7])('keeps nothing of an upload that is cut off after %i MB', async (size) => {
  const form = openForm();
  await new Promise((sent) => form.write(Buffer.concat(Array(size).fill(MEGABYTE)), sent));
  await until(async () => expect(await files()).toHaveLength(1));
  form.destroy();
  await until(async () => expect(await files()).toEqual([]));
  await sendFile(studio.admin).expect(200);
});

it.each(['', 'Short', MEGABYTE])('refuses unfinished form %#', async (content) => {
  expect(await answerTo(openForm().end(content))).toMatchObject({
    statusCode: 400,
    message: expect.stringMatching(/cut short/),
  });
  expect(await files()).toEqual([]);
});

it("answers a retry with the first try's file, and keeps no other", async () => {
  const send = (bytes) => sendFile(studio.admin, bytes).set('Idempotency-Key', 'once');
  const [first, second] = await Promise.all([dataOf(send(PNG)), dataOf(send(PNG))]);
  expect(second).toEqual(first);
  await send(JPEG).expect(409);
  expect(await files()).toHaveLength(1);
  await download(studio.admin, first).expect(200);
});

const hasBucket = services().S3_URL.startsWith('http');
(hasBucket ? it : it.skip)('answers 503 while the storage is away, and recovers', async () => {
  const cable = await cableTo(studio.settings.S3_URL);
  const admin = studio.admin.at((await studio.addApi({ S3_URL: cable.url })).url);
  const file = await upload(admin);

  cable.cut();
  expect(await refusalOf(sendFile(admin, MEGABYTE), 503)).toMatch(/file storage/);
  const { headers } = await admin.get(file.url).expect(503);
  cable.mend();
  // A browser that kept the refusal must not be told that it is still good.
  await download(admin, file)
    .set('If-None-Match', headers.etag ?? '"none"')
    .expect(200);
  await sendFile(admin).expect(200);
});
