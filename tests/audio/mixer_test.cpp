#include "audio/library.hpp"
#include "audio/recording.hpp"
#include "support/catch.hpp"

namespace broadside::audio {
namespace {

constexpr float silence = 1e-4F;
/// A jump of a hundredth of full scale would exceed it.
constexpr float click = 0.01F;

struct Studio : Recording {
    Studio() { mixer.set_volumes(100, 100); }
    void run_to(double time) { record(mixer, time); }

    SoundBank bank{"test",
                   "sound hum\n sine pitch 440 sustain 1 level 0.5\nsound low\n sine pitch 110 fall 2 level 0.8"};
    Mixer mixer;
};

} // namespace

TEST_CASE("Every effect is audible, and starts and ends at silence") {
    const Library library;
    for (const auto& [name, sound] : library.effects().all()) {
        INFO(name);
        Studio studio;
        studio.run_to(0.25);
        studio.mixer.order(one_order({&sound, panned(1, 0), 1, 1}));
        studio.run_to(4);
        CHECK(studio.peak() > 0.03F);
        const auto sounding = [](float sample) { return std::abs(sample) > silence; };
        CHECK(std::abs(*std::ranges::find_if(studio.samples, sounding)) < 0.02F);
        CHECK(std::abs(*std::find_if(studio.samples.rbegin(), studio.samples.rend(), sounding)) < 0.002F);
        CHECK(studio.part(3.9, 4).peak() < silence);
    }
}

TEST_CASE_METHOD(Studio, "Nothing clicks when a sound jumps across, changes pitch or volume, or stops") {
    for (int tick = 0; tick < 120; ++tick) {
        const bool flip = tick / 10 % 2 == 0;
        mixer.order(one_order({&bank.named("hum"), panned(1, flip ? -1 : 1), flip ? 0.25F : 0.5F, 0.2F}));
        mixer.set_volumes(tick % 7 == 0 ? 0 : 100, 0);
        run_to(tick / 60.0);
    }
    run_to(3);
    CHECK(peak() > 0.3F);
    CHECK(sharpest_bend() < click);
    CHECK(part(2.5, 3).peak() < silence);
}

TEST_CASE_METHOD(Studio, "What was ordered in silence is not heard when the volume comes back") {
    mixer.set_volumes(0, 0);
    mixer.order(one_order({&bank.named("low"), panned(1, 0)}));
    run_to(0.1);
    mixer.set_volumes(100, 100);
    run_to(0.3);
    CHECK(peak() < silence);
}

TEST_CASE_METHOD(Studio, "A pile of loud sounds neither clips nor clicks") {
    for (int shot = 0; shot < 60; ++shot) {
        mixer.order(one_order({&bank.named("low"), panned(1, 0)}));
        run_to(shot * 2 / 110.0);
    }
    CHECK(peak() > 0.95F * ceiling);
    CHECK(peak() < ceiling + silence);
    CHECK(sharpest_bend() < 2 * click);
}

TEST_CASE_METHOD(Studio, "A song keeps time and pitch, and its loop joins without a click") {
    const Song song = read_song("test", "time 60 4\ntrack a hum 1 0 -1\npart one\na r:2 A4\nloop one", bank);
    mixer.set_song(&song);
    run_to(0.2 + 31);
    const Recording last = part(0.2 + 30, 0.2 + 31);
    CHECK(last.part(0.1, 0.49).peak() < silence);
    CHECK(last.part(0.5, 0.52).peak() > 0.3F);
    CHECK(sharpest_bend() < click);

    const std::vector<float> quarter_second = last.part(0.6, 0.85).samples;
    int cycles = 0;
    for (std::size_t i = 2; i < quarter_second.size(); i += 2) {
        cycles += quarter_second[i - 2] < 0 && quarter_second[i] >= 0 ? 1 : 0;
    }
    CHECK(cycles == 220 / 4);
}

TEST_CASE_METHOD(Studio, "The tunes come round to their loops with no gap") {
    const Library library;
    const Song& song = *library.song(GENERATE(Music::title, Music::battle));
    const double start = 0.2 + song.loop_step.value() * double{song.step_seconds};
    const double seam = 0.2 + song.steps * double{song.step_seconds};
    mixer.set_song(&song);
    run_to(seam + 3);
    CHECK(peak() < 0.99F * ceiling);
    for (int slice = -10; slice < 10; ++slice) {
        CHECK(part(seam + slice * 0.05, seam + (slice + 1) * 0.05).level(0) > 0.02);
    }
    CHECK(std::abs(part(seam + 1, seam + 3).level(0) / part(start + 1, start + 3).level(0) - 1) < 0.1);
}

TEST_CASE_METHOD(Studio, "Shots and warnings stand out from the battle music") {
    const Library library;
    mixer.set_song(library.song(Music::battle));
    run_to(8);
    for (const char* name : {"gun-light", "torpedo-launch", "hit-shell", "ping", "aground"}) {
        Studio alone;
        alone.mixer.order(one_order({&library.effects().named(name), panned(1, 0)}));
        alone.run_to(0.1);
        INFO(name);
        CHECK(alone.loudness() > part(4, 8).loudness());
    }
}

TEST_CASE_METHOD(Studio, "The victory sting plays once") {
    const Library library;
    mixer.set_song(library.song(Music::victory));
    run_to(9);
    CHECK(part(0, 4).level(0) > 0.05);
    CHECK(part(8, 9).peak() < silence);
}

TEST_CASE_METHOD(Studio, "Numbers pick notes from the chords, and parts build on parts") {
    const Song song = read_song("test",
                                "\xef\xbb\xbftime 60 2\r\ntrack chords hum 1 0 0\r\ntrack up low 1 0 0 # plucked\r\n"
                                "part one\r\nchords A3+Eb4:2 | A2\r\npart two one\r\nup 1 3\r\nplay two\r\n",
                                bank);
    std::vector<float> pitches;
    for (const Note& note : song.notes) {
        if (note.playing.sound == &bank.named("low")) {
            pitches.push_back(note.playing.pitch);
        }
    }
    CHECK(pitches == std::vector{0.5F, 1.0F, 0.25F, 1.0F});
}

TEST_CASE_METHOD(Studio, "A mistake in a sound or a song is named with its line") {
    using testing::mentions;
    CHECK_THROWS_WITH(SoundBank("a", "sound x\n\n square"), mentions("a, line 3: \"square\" is not a wave"));
    CHECK_THROWS_WITH(SoundBank("a", "sound x\n sine fall 0,5"), mentions("line 2: \"0,5\" is not a number"));
    const std::string start = "time 60 4\ntrack a hum 1 0 0\npart one\n";
    CHECK_THROWS_WITH(read_song("a", start + "a A4:3 | A4:5", bank), mentions("line 4: a bar ends at step 3"));
    CHECK_THROWS_WITH(read_song("a", start + "a H4:4\nplay one", bank), mentions("\"H4\" is not a note"));
    CHECK_THROWS_WITH(read_song("a", start + "track b hum 1 0 0 ehco", bank), mentions("\"ehco\" does not belong"));
    CHECK_THROWS_WITH(read_song("a", start + "time 30 3", bank), mentions("line 4: a song has only one"));
    CHECK_THROWS_WITH(read_song("a", start + "loop two", bank), mentions("line 4: there is no part \"two\""));
}

} // namespace broadside::audio
