import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { LinksModule } from '../links/links.module';
import { MemberEntity } from './member.entity';
import { MembersReader } from './members.reader';
import { MembersService } from './members.service';

@Module({
  imports: [TypeOrmModule.forFeature([MemberEntity]), LinksModule],
  providers: [MembersReader, MembersService],
  exports: [MembersReader, MembersService],
})
export class MembersModule {}
