import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { freePort } from '../../cli/local/ports';
import { until } from './until';

export const smtpError = (responseCode: number, words = 'Not taken') =>
  Object.assign(new Error(words), { responseCode });

/** A real SMTP server on loopback, which keeps what it is given. It can be stopped and started again. */
export class TestMailServer {
  received = [];
  /** May throw, to refuse a recipient or the sender. */
  onAddress: (address: string) => void = () => undefined;
  /** Each mail is answered once this resolves, or refused if it throws. */
  beforeAnswer = async (_mail) => {};
  /** Each attempt, right or wrong. */
  readonly signIns = [];
  private port: number;
  private server;

  /** With a password it wants a sign-in. Its TLS has the library's self-signed certificate. */
  constructor(private readonly options: { password?: string; hasTls?: boolean } = {}) {}

  get url() {
    return `smtp://127.0.0.1:${this.port}`;
  }

  async start() {
    this.port ??= await freePort();
    const checkAddress = ({ address }, _, answer) =>
      void Promise.resolve(address)
        .then(this.onAddress)
        .then(() => answer(), answer);
    const { password, hasTls } = this.options;
    this.server = new SMTPServer({
      disabledCommands: [!password && 'AUTH', !hasTls && 'STARTTLS'].filter(Boolean),
      allowInsecureAuth: true,
      onAuth: (auth, { secure }, answer) => {
        this.signIns.push({ isSecure: secure });
        answer(auth.password === password ? null : smtpError(535), { user: auth.username });
      },
      disableReverseLookup: true,
      closeTimeout: 1,
      onMailFrom: checkAddress,
      onRcptTo: checkAddress,
      onData: async (stream, { envelope }, answer) => {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        const mail = await simpleParser(stream);
        try {
          await this.beforeAnswer(mail);
        } catch (refusal) {
          return answer(refusal);
        }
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
