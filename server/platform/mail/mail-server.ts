import { Injectable, Logger, type OnApplicationShutdown } from '@nestjs/common';
import { createTransport, type NodemailerError, type Transporter } from 'nodemailer';
import { excerptOf } from '../../contract/text';
import { Config } from '../config/config';
import type { MailSettings } from '../config/settings';
import { assertDefined } from '../utils/collections';
import { htmlOf, type Letter, plainTextOfLetter, subjectOf } from './letter';
import { type SendFailure, sendFailureOf } from './send-failure';
import { smtpOptionsOf } from './smtp-options';

const LONGEST_SUBJECT = 200;

export interface Envelope {
  to: { name: string; address: string };
  studioName: string;
  letter: Letter;
}

const oneLine = (text: string): string => excerptOf(text, LONGEST_SUBJECT);

function unsubscribeHeadersOf({ unsubscribeUrl: url }: Letter): Record<string, string> {
  if (!url) return {};
  // RFC 8058 allows one click only over HTTPS. Otherwise a mail program opens the address as a page.
  const oneClick = url.startsWith('https:') && {
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
  return { 'List-Unsubscribe': `<${url}>`, ...oneClick };
}

/** The server at `SMTP_URL`. Only a worker that has one provides this. */
@Injectable()
export class MailServer implements OnApplicationShutdown {
  private readonly logger = new Logger(MailServer.name);
  private readonly settings: MailSettings;
  private readonly transport: Transporter;

  constructor(config: Config) {
    this.settings = assertDefined(config.mail);
    this.transport = createTransport({
      pool: true,
      maxConnections: config.workerConcurrency,
      connectionTimeout: 10_000,
      greetingTimeout: 20_000,
      socketTimeout: 60_000,
      ...smtpOptionsOf(this.settings.smtpUrl),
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
        subject: oneLine(subjectOf(letter)),
        text: plainTextOfLetter(letter),
        html: htmlOf(letter, studioName),
        headers: { 'Auto-Submitted': 'auto-generated', ...unsubscribeHeadersOf(letter) },
      });
      return undefined;
    } catch (error) {
      return sendFailureOf(error as NodemailerError);
    }
  }

  onApplicationShutdown(): void {
    this.transport.close();
  }
}
