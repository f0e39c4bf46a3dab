import { Agent, request } from 'node:http';
import { call } from '../http';
import type { BenchStudio } from '../studio';

export interface Outcome {
  status: number;
  bytes: number;
}

const BOUNDARY = 'weekline-bench';

/** Calls as the admin, and counts an answer's bytes without keeping them. */
export class Caller {
  private readonly agent = new Agent({ keepAlive: true });

  constructor(readonly studio: BenchStudio) {}

  send(
    method: string,
    path: string,
    body?: object | string,
    type = 'application/json',
  ): Promise<Outcome> {
    const { url, adminToken } = this.studio;
    const headers = { authorization: `Bearer ${adminToken}`, 'content-type': type };
    const payload =
      typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body;
    return new Promise((resolve, reject) => {
      const sent = request(url + path, { method, headers, agent: this.agent }, (response) => {
        let bytes = 0;
        response
          .on('data', (chunk: Buffer) => (bytes += chunk.length))
          .on('error', reject)
          .on('end', () => resolve({ status: response.statusCode ?? 0, bytes }));
      });
      sent.on('error', reject).end(payload);
    });
  }

  upload(path: string, file: Buffer): Promise<Outcome> {
    const head = `--${BOUNDARY}\r\nContent-Disposition: form-data; name="file"; filename="file"\r\n\r\n`;
    const form = Buffer.concat([Buffer.from(head), file, Buffer.from(`\r\n--${BOUNDARY}--\r\n`)]);
    return this.send('POST', path, form, `multipart/form-data; boundary=${BOUNDARY}`);
  }

  /** For setting a scene. */
  data<Data = { id: string }>(method: string, path: string, body?: object): Promise<Data> {
    return call<Data>(method, this.studio.url + path, this.studio.adminToken, body);
  }

  async addProject(fields = {}): Promise<string> {
    const project = { name: 'Costly', member_ids: [this.studio.adminId], ...fields };
    return (await this.data('POST', '/v1/projects', project)).id;
  }
}
