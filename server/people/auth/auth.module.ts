import { Module } from '@nestjs/common';
import { Authenticator } from '../../platform/access/actor';
import { LinksModule } from '../links/links.module';
import { MembersModule } from '../members/members.module';
import { SettingsModule } from '../settings/settings.module';
import { AuthController } from './auth.controller';
import { AuthService } from './auth.service';
import { GuessThrottle } from './guess-throttle';
import { LastUse } from './last-use';
import { PasswordResetController } from './password-reset.controller';
import { PasswordResetService } from './password-reset.service';
import { PersonalSecrets } from './personal-secrets';
import { ResetLinks } from './reset-links';
import { SessionAuthenticator } from './session-authenticator';
import { SessionsController } from './sessions.controller';
import { SessionsService } from './sessions.service';
import { SetUpService } from './set-up.service';

@Module({
  imports: [LinksModule, MembersModule, SettingsModule],
  controllers: [AuthController, PasswordResetController, SessionsController],
  providers: [
    AuthService,
    GuessThrottle,
    LastUse,
    PasswordResetService,
    PersonalSecrets,
    ResetLinks,
    SessionsService,
    SetUpService,
    { provide: Authenticator, useClass: SessionAuthenticator },
  ],
  exports: [Authenticator, LastUse, PersonalSecrets],
})
export class AuthModule {}
