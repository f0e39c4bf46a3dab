import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { Authenticator } from '../../platform/access/actor';
import { LinksModule } from '../links/links.module';
import { MembersModule } from '../members/members.module';
import { SettingsModule } from '../settings/settings.module';
import { AuthController } from './auth.controller';
import { AuthService } from './auth.service';
import { GuessThrottle } from './guess-throttle';
import { SessionEntity } from './session.entity';
import { SessionsService } from './sessions.service';
import { SetUpService } from './set-up.service';

@Module({
  imports: [TypeOrmModule.forFeature([SessionEntity]), LinksModule, MembersModule, SettingsModule],
  controllers: [AuthController],
  providers: [
    AuthService,
    GuessThrottle,
    SessionsService,
    SetUpService,
    { provide: Authenticator, useExisting: SessionsService },
  ],
  exports: [Authenticator],
})
export class AuthModule {}
