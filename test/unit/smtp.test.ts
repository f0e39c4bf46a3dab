import { sendFailureOf } from '../../server/platform/mail/send-failure';
import { smtpOptionsOf } from '../../server/platform/mail/smtp-options';

// Nothing here opens a connection.

it.each([
  ['smtp://127.0.0.1:25', false],
  ['smtp://127.8.9.1', false],
  ['smtp://LocalHost', false],
  ['smtp://[::1]:25', false],
  ['smtp://an:secret@localhost', true],
  ['smtp://mail.studio.example', true],
  ['smtp://192.0.2.1', true],
  ['smtp://[2001:db8::1]', true],
  ['smtp://127.0.0.1.studio.example', true],
  ['smtp://localhost.studio.example', true],
  ['smtp://localhost?service=gmail', true],
  ['smtp://localhost?requireTLS=true', true],
  ['smtp://an:secret@mail.studio.example?requireTLS=false', false],
  ['smtp://an:secret@mail.studio.example?ignoreTLS=true', false],
  ['smtp://mail.studio.example?ignoreTLS=true&requireTLS=true', true],
  ['smtp://mail.studio.example?ignoreTLS=false', true],
  ['smtp://mail.studio.example?requireTLS=', true],
  ['smtp://mail.studio.example?opportunisticTLS=true', true],
])('for %s, requiring TLS is %s', (url, isRequired) => {
  expect(smtpOptionsOf(url).requireTLS).toBe(isRequired);
});

it.each([
  ['account', 'DATA', '550-5.4.5 Daily user sending limit exceeded.\n550 5.4.5 gsmtp'],
  ['account', 'DATA', '554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException'],
  ['account', 'DATA', '554 5.2.252 SendAsDenied; a@x.example not allowed to send as b@x.example'],
  ['account', 'DATA', '454 Throttling failure: Daily message quota exceeded'],
  ['account', 'RCPT TO', '553 5.7.1 <a@x.example>: Sender address rejected: not owned by user b'],
  ['account', 'RCPT TO', '554 5.7.1 <unknown[192.0.2.1]>: Client host rejected: Access denied'],
  ['account', 'RCPT TO', '530 5.7.0 Authentication required'],
  ['account', 'RCPT TO', '550 Sender verify failed'],
  [
    'account',
    'RCPT TO',
    '550-Verification failed for <a@x.example>\n550-No such mailbox\n550 Sender verify failed',
  ],
  ['account', 'RCPT TO', '451 Could not complete sender verify callout'],
  [
    'account',
    'RCPT TO',
    '553 5.1.8 <b@x.example>... Domain of sender address a@x.example does not exist',
  ],
  ['account', 'RCPT TO', '501 5.1.7 Invalid address'],
  ['account', 'RCPT TO', '550 5.1.0 <a@x.example> sender rejected'],
  ['account', 'RCPT TO', '550 5.1.0 Sender <a@x.example> rejected'],
  ['account', 'RCPT TO', '550 SMTP AUTH is required'],
  [
    'account',
    'RCPT TO',
    '550 Domain x.example has exceeded the max emails per hour (200/200 (100%)) allowed',
  ],
  ['account', 'RCPT TO', '550 Domain x.example has exceeded the max defers and failures per hour'],
  ['account', 'RCPT TO', '550 5.2.2 The mailbox is over its daily sending quota'],
  ['account', 'RCPT TO', '550 5.4.5 Daily quota exceeded'],
  ['account', 'MAIL FROM', '550 No'],
  ['down', 'MAIL FROM', '451 Try later'],
  ['down', 'DATA', '421 4.7.0 Closing'],
  ['unexplained', 'DATA', '554 Message rejected: Email address is not verified.'],
  ['unexplained', 'DATA', '451 Temporary service failure'],
  ['unexplained', 'RCPT TO', '554 5.7.1 <a@x.example>: Relay access denied'],
  ['unexplained', 'RCPT TO', '454 4.7.1 <a@x.example>: Relay access denied'],
  ['unexplained', 'RCPT TO', '550 relay not permitted'],
  ['unexplained', 'RCPT TO', '550 The sender is on a block list'],
  ['refused', 'RCPT TO', '550 5.2.2 user is over daily quota'],
  ['refused', 'RCPT TO', '550 Mailbox has reached its daily limit'],
  ['refused', 'RCPT TO', '550 <sender@x.example> is unknown'],
  ['deferred', 'RCPT TO', '452 4.2.2 user is over daily quota'],
  ['refused', 'DATA', '550 5.6.0 Invalid message content'],
  ['refused', 'RCPT TO', '550 5.1.1 User unknown in relay recipient table'],
  ['refused', 'RCPT TO', '550 <relay.dailylimit@x.example> is unknown'],
  ['deferred', 'RCPT TO', '452 4.2.2 The mailbox is over quota'],
])('takes as %s, at %s: %j', (cause, command, response) => {
  const error = { message: response, command, response, responseCode: parseInt(response) };
  expect(sendFailureOf(error).cause).toBe(cause);
});
