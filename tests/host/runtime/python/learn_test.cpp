// dagor.learn, and the example that trains a player with it.
#include "tests/host/runtime/python/scene.hpp"
#include "tests/support/needs.hpp"

#include <nlohmann/json.hpp>

#include <string>

namespace dagor::test {
namespace {

TEST_CASE("dagor.learn passes its tests under a plain python3") {
    NEEDS_NUMPY();
    const Run run = run_python({source_path("tests/python/test_learn.py")});
    INFO(run.err);
    CHECK(run.status == 0);
    CHECK_THAT(run.err, contains("OK"));
}

TEST_CASE("The example trains a player, which beats random as a confined submission") {
    NEEDS_NUMPY();
    NEEDS_CONFINEMENT();
    const Scene scene;
    for (const std::string file : {"player.py", "train.py"}) {
        scene.write("class/learner/" + file, slurp(source_path("docs/examples/learner/" + file)));
    }
    const std::string rubric = source_path("docs/examples/learner.toml");
    const auto grade_after = [&](const std::string& rounds) {
        const Run training = run_python({scene / "class/learner/train.py", "--rounds", rounds});
        INFO(training.err);
        REQUIRE(training.status == 0);
        return scene.host({"grade", "class", "--rubric", rubric, "--out", "out", "--json"})
            .json()["submissions"][0]["score"];
    };
    CHECK(grade_after("0") == 0);
    CHECK(grade_after("60") == 100);
}

TEST_CASE("A confined player has arrays of its view, or is told that it needs NumPy") {
    NEEDS_NUMPY();
    const Scene scene;
    const std::string source =
        "import dagor\nfrom dagor import learn\nclass Bot(dagor.Player):\n"
        "    def choose(self, turn):\n"
        "        assert (learn.array(turn.position) == learn.array(turn.sample())).all()\n"
        "        return learn.move(turn.position, learn.mask(turn.position).argmax())\n";
    check_clean(scene.play(source, {"--game", "mtg", "--python-packages", "numpy"}));
    check_refused(scene.play(source), {"--python-packages numpy"});
}

} // namespace
} // namespace dagor::test
