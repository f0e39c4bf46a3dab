import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { openStorage } from '../../server/platform/storage/open-storage';
import { removeFolder, scratchFolder } from '../support/command';
import { services } from '../support/database';

const folder = scratchFolder();
afterAll(() => removeFolder(folder));

it.each([
  ['the local service', services().S3_URL],
  ['a folder', pathToFileURL(`${folder}/files`).href],
])('keeps and removes bytes in %s', async (_, url) => {
  const storage = openStorage(url);
  const key = 'projects/Hóa đơn tháng 3.pdf';
  const bytes = Buffer.from([0, 255, 13, 10, 1]);
  await Promise.all([storage.prepare(), storage.prepare()]);

  await storage.write(key, Readable.from(bytes));
  expect((await buffer(await storage.read(key))).equals(bytes)).toBe(true);
  await storage.remove(key);
  await expect(storage.read(key)).rejects.toMatchObject({
    code: expect.stringMatching(/NoSuchKey|ENOENT/),
  });
});
