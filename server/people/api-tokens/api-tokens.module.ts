import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module';
import { ApiTokensController } from './api-tokens.controller';
import { ApiTokensReader } from './api-tokens.reader';
import { ApiTokensService } from './api-tokens.service';

@Module({
  imports: [AuthModule],
  controllers: [ApiTokensController],
  providers: [ApiTokensReader, ApiTokensService],
})
export class ApiTokensModule {}
