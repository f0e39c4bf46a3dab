import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { freePort } from '../../cli/local/ports';
import { until } from './until';

export const smtpError = (responseCode: number) =>
  Object.assign(new Error('Not taken'), { responseCode });

/** A real SMTP server on loopback, which keeps what it is given. It can be stopped and started again. */
export class TestMailServer {
  received = [];
  /** May throw, to refuse a recipient or the sender. */
  onAddress: (address: string) => void = () => undefined;
  /** Each mail is answered once this resolves. */
  beforeAnswer = async () => {};
  private port: number;
  private server;

  get url() {
    return `smtp://127.0.0.1:${this.port}`;
  }

  async start() {
    this.port ??= await freePort();
    const checkAddress = ({ address }, _, answer) =>
      void Promise.resolve(address)
        .then(this.onAddress)
        .then(() => answer(), answer);
    this.server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onMailFrom: checkAddress,
      onRcptTo: checkAddress,
      onData: async (stream, { envelope }, answer) => {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        const mail = await simpleParser(stream);
        await this.beforeAnswer();
        this.received.push({ ...mail, recipients, link: /^http\S+$/m.exec(mail.text)[0] });
        answer();
      },
    });
    this.server.on('error', () => undefined);
    await new Promise((resolve) => this.server.listen(this.port, '127.0.0.1', resolve));
  }

  stop() {
    return new Promise((resolve) => this.server.close(resolve));
  }

  to(email: string) {
    return this.received.filter(({ recipients }) => recipients.includes(email));
  }

  /** Waits for an address's nth mail. */
  async mailTo(email: string, nth = 1) {
    await until(() => {
      if (this.to(email).length < nth) throw new Error(`${email} has no mail number ${nth}`);
    });
    return this.to(email)[nth - 1];
  }
}
