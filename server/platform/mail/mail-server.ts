import { Injectable, Logger, type OnApplicationShutdown } from '@nestjs/common';
import { createTransport, type NodemailerError, type Transporter } from 'nodemailer';
import { excerptOf } from '../../contract/text';
import { Config, type MailSettings } from '../config/config';
import { known } from '../records';
import { htmlOf, type Letter, textOf } from './letter';

const LONGEST_SUBJECT = 200;
const SIGN_IN_REQUIRED = 530;

export interface Envelope {
  to: { name: string; address: string };
  studioName: string;
  letter: Letter;
}

export interface SendFailure {
  /** Only this mail was `refused` for good or `deferred`; in an `outage`, no other would go either. */
  kind: 'refused' | 'deferred' | 'outage';
  reason: string;
}

function kindOf({ command, responseCode = 0, message }: NodemailerError): SendFailure['kind'] {
  if (command === 'API' && message.startsWith('Invalid recipient')) return 'refused';
  const isAboutThisMail = command === 'RCPT TO' || command === 'DATA';
  if (!isAboutThisMail || responseCode === SIGN_IN_REQUIRED) return 'outage';
  return responseCode >= 500 ? 'refused' : 'deferred';
}

const oneLine = (text: string): string => excerptOf(text, LONGEST_SUBJECT);

/** The server at `SMTP_URL`. Only a worker that has one provides this. */
@Injectable()
export class MailServer implements OnApplicationShutdown {
  private readonly logger = new Logger(MailServer.name);
  private readonly settings: MailSettings;
  private readonly transport: Transporter;

  constructor(config: Config) {
    this.settings = known(config.mail);
    this.transport = createTransport({
      url: this.settings.smtpUrl,
      pool: true,
      maxConnections: config.workerConcurrency,
      connectionTimeout: 10_000,
      greetingTimeout: 20_000,
      socketTimeout: 60_000,
    });
    this.transport.on('error', (error: Error) => this.logger.debug(error.message));
  }

  /** Resolves to nothing once the server has taken the mail. */
  async send({ to, studioName, letter }: Envelope): Promise<SendFailure | undefined> {
    const { address, name = studioName } = this.settings.sender;
    try {
      await this.transport.sendMail({
        from: { name: oneLine(name), address },
        to: { name: oneLine(to.name), address: to.address },
        subject: oneLine(letter.subject),
        text: textOf(letter),
        html: htmlOf(letter, studioName),
        headers: { 'Auto-Submitted': 'auto-generated' },
      });
      return undefined;
    } catch (error) {
      const failure = error as NodemailerError;
      // A spam filter may quote the link back, and the reason is stored and logged.
      return { kind: kindOf(failure), reason: failure.message.replace(/token=[\w-]+/g, 'token=…') };
    }
  }

  onApplicationShutdown(): void {
    this.transport.close();
  }
}
