import { Module } from '@nestjs/common';
import { MembersModule } from '../members/members.module';
import { MemberImportController } from './member-import.controller';
import { MemberImportService } from './member-import.service';

@Module({
  imports: [MembersModule],
  controllers: [MemberImportController],
  providers: [MemberImportService],
})
export class MemberImportModule {}
