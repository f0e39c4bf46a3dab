import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { isAdmin } from '../../contract/people';
import { Allow, NoApiTokens, Public } from '../../platform/access/allow';
import { SetsFileCookie } from '../../platform/access/file-cookie';
import { Config } from '../../platform/config/config';
import { IdParam } from '../../platform/http/common.dto';
import { one, type One, Returns } from '../../platform/http/responses';
import { isSendingPaused } from '../../platform/outbound/sending-pause';
import {
  ForgotPassword,
  Invitation,
  LinkToken,
  MailStatus,
  ResetLink,
  ResetPassword,
  Session,
} from './auth.dto';
import { AuthService } from './auth.service';
import { From, type Origin } from './device';
import { PasswordResetService } from './password-reset.service';
import { ResetLinks } from './reset-links';
import { Writes, type Write } from '../../platform/unit-of-work/writes.decorator';

@Controller('v1')
export class PasswordResetController {
  constructor(
    private readonly config: Config,
    private readonly manager: EntityManager,
    private readonly auth: AuthService,
    private readonly resets: PasswordResetService,
    private readonly links: ResetLinks,
  ) {}

  @Get('auth/forgot-password')
  @Public()
  @Returns(MailStatus, 'Whether a reset link can be mailed')
  async mailStatus(): Promise<One<MailStatus>> {
    return one({
      mail_enabled: Boolean(this.config.mail),
      sending_paused: await isSendingPaused(this.manager),
    });
  }

  @Post('auth/forgot-password')
  @Public()
  @Returns(MailStatus, 'Mail a reset link. The answer is the same for any address.')
  async request(
    @Body() { email }: ForgotPassword,
    @From() origin: Origin,
  ): Promise<One<MailStatus>> {
    await this.resets.request(email, origin);
    return this.mailStatus();
  }

  @Get('auth/reset-password')
  @Public()
  @Returns(Invitation, 'Whom a reset link is for')
  describe(@Query() { token }: LinkToken): Promise<One<Invitation>> {
    return one(this.auth.describeLink('RESET', token));
  }

  @Post('auth/reset-password')
  @SetsFileCookie()
  @Public()
  @Returns(Session, 'Choose a new password, end all my sessions and API tokens, and sign in')
  reset(@Body() input: ResetPassword, @From() origin: Origin): Promise<One<Session>> {
    return one(this.resets.reset(input, origin));
  }

  @Post('members/:id/reset-link')
  @NoApiTokens()
  @Allow(isAdmin)
  @Returns(ResetLink, "Make a link that resets someone's password")
  makeLink(@Writes() write: Write, @Param() { id }: IdParam): Promise<One<ResetLink>> {
    return one(write((tx) => this.links.makeAsAdmin(tx, id)));
  }
}
