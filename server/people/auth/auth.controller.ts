import { Body, Controller, Get, Ip, Post, Put, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { Allow, AlsoDuringMaintenance, NoApiTokens, Public } from '../../platform/access/allow';
import { SetsFileCookie } from '../../platform/access/file-cookie';
import { Context, type RequestContext } from '../../platform/access/request-context';
import { Done } from '../../platform/http/common.dto';
import { done, one, type One, Returns } from '../../platform/http/responses';
import {
  AcceptInvitation,
  ChangePassword,
  Invitation,
  LinkToken,
  Session,
  SetUpLink,
  SetUpStudio,
  SignIn,
} from './auth.dto';
import { AuthService } from './auth.service';
import { From, type Origin } from './device';
import { SessionsService } from './sessions.service';
import { SetUpService } from './set-up.service';
import { Writes, type Write } from '../../platform/unit-of-work/writes.decorator';

@Controller('v1')
export class AuthController {
  constructor(
    private readonly auth: AuthService,
    private readonly sessions: SessionsService,
    private readonly studio: SetUpService,
  ) {}

  @Get('auth/set-up')
  @Public()
  @Returns(SetUpLink, 'Whether a set-up link still works')
  setUpLink(@Query() { token }: LinkToken): Promise<One<SetUpLink>> {
    return one(this.studio.describeLink(token));
  }

  @Post('auth/set-up')
  @SetsFileCookie()
  @Public()
  @Returns(Session, 'Name the studio and create its first admin, with the set-up link')
  setUp(@Body() input: SetUpStudio, @From() { device }: Origin): Promise<One<Session>> {
    return one(this.studio.setUp(input, device));
  }

  @Post('auth/sign-in')
  @SetsFileCookie()
  @Public()
  @Returns(Session, 'Sign in')
  signIn(@Body() input: SignIn, @From() origin: Origin): Promise<One<Session>> {
    return one(this.auth.signIn(input, origin));
  }

  @Post('auth/sign-out')
  @AlsoDuringMaintenance()
  @NoApiTokens()
  @Allow(anyoneSignedIn)
  @Returns(Done, 'End this session')
  signOut(@Writes() write: Write): Promise<One<Done>> {
    return done(write((tx) => this.sessions.signOut(tx)));
  }

  @Get('auth/invitation')
  @Public()
  @Returns(Invitation, 'Whom an invitation is for')
  invitation(@Query() { token }: LinkToken): Promise<One<Invitation>> {
    return one(this.auth.describeLink('INVITATION', token));
  }

  @Post('auth/accept-invitation')
  @SetsFileCookie()
  @Public()
  @Returns(Session, 'Choose a password and sign in')
  acceptInvitation(
    @Body() input: AcceptInvitation,
    @From() { device }: Origin,
  ): Promise<One<Session>> {
    return one(this.auth.acceptInvitation(input, device));
  }

  @Put('members/change-password')
  @NoApiTokens()
  @Allow(anyoneSignedIn)
  @Returns(Done, 'Change my password and end my other sessions and my API tokens')
  changePassword(
    @Context() context: RequestContext,
    @Body() input: ChangePassword,
    @Ip() address: string,
  ): Promise<One<Done>> {
    return done(this.auth.changePassword(context, input, address));
  }
}
