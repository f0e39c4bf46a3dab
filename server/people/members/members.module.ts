import { Module } from '@nestjs/common';
import { Viewers } from '../../records/registry/domain-ports';
import { LinksModule } from '../links/links.module';
import { MembersReader } from './members.reader';
import { MembersService } from './members.service';

@Module({
  imports: [LinksModule],
  providers: [MembersReader, MembersService, { provide: Viewers, useExisting: MembersReader }],
  exports: [MembersReader, MembersService, Viewers],
})
export class MembersModule {}
